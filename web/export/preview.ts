import { element } from '../page/dom.ts';
import type { Exporter } from './exporter.ts';
import { styled } from './fields.ts';
import type { Job } from './job.ts';

// Starting the exporter afresh costs more than finishing a picture, but less than an animation.
const patienceMs = 1000;

/** Shows the latest picture that was asked for. */
export class Preview {
  readonly #picture = Object.assign(element('img'), { alt: 'Preview' });
  readonly box = styled('export-preview', element('div', this.#picture));
  readonly #exporter: Exporter;
  readonly #onFailure: (error: Error) => void;
  #wanted: (() => Job) | undefined;
  #timer: number | undefined;

  constructor(exporter: Exporter, onFailure: (error: Error) => void) {
    this.#exporter = exporter;
    this.#onFailure = onFailure;
  }

  get isBusy(): boolean {
    return this.box.ariaBusy === 'true';
  }

  show(job: () => Job): void {
    this.abandon();
    this.#wanted = job;
    if (!this.isBusy) void this.#catchUp();
    else this.#timer = window.setTimeout(() => this.#exporter.stop(), patienceMs);
  }

  /** Forgets what was asked for, before the exporter is stopped or given other work. */
  abandon(): void {
    clearTimeout(this.#timer);
    this.#wanted = undefined;
  }

  clear(): void {
    URL.revokeObjectURL(this.#picture.src);
    this.#picture.removeAttribute('src');
  }

  async #catchUp(): Promise<void> {
    this.box.ariaBusy = 'true';
    for (let job = this.#wanted; job; job = this.#wanted) {
      this.abandon();
      await this.#draw(job).catch((error: Error) => {
        if (!this.#wanted) this.#onFailure(error);
      });
    }
    this.box.ariaBusy = 'false';
  }

  async #draw(makeJob: () => Job): Promise<void> {
    const job = makeJob();
    const file = await this.#exporter.run(job);
    if (!file || this.#wanted) return;
    this.clear();
    this.#picture.src = URL.createObjectURL(file);
    this.#picture.classList.toggle('is-pixel-art', job.values.pixelArt === true);
  }
}
