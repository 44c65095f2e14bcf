import { element } from '../page/dom.ts';
import type { Exporter } from './exporter.ts';
import { styled } from './fields.ts';
import type { Job } from './job.ts';

/** Shows the latest picture that was asked for. One under way is finished first, as that is quick. */
export class Preview {
  readonly #picture = Object.assign(element('img'), { alt: 'Preview' });
  readonly box = styled('export-preview', element('div', this.#picture));
  readonly #exporter: Exporter;
  readonly #onFailure: (error: Error) => void;
  #wanted: Job | undefined;

  constructor(exporter: Exporter, onFailure: (error: Error) => void) {
    this.#exporter = exporter;
    this.#onFailure = onFailure;
  }

  show(job: Job): void {
    this.#wanted = job;
    if (this.box.ariaBusy !== 'true') void this.#catchUp();
  }

  /** Forgets what was asked for, before the exporter is stopped or given other work. */
  abandon(): void {
    this.#wanted = undefined;
  }

  clear(): void {
    URL.revokeObjectURL(this.#picture.src);
    this.#picture.removeAttribute('src');
  }

  async #catchUp(): Promise<void> {
    this.box.ariaBusy = 'true';
    for (let job = this.#wanted; job; job = this.#wanted) {
      this.#wanted = undefined;
      const file = await this.#exporter.run(job).catch((error: Error) => {
        if (!this.#wanted) this.#onFailure(error);
      });
      if (!file) continue;
      this.clear();
      this.#picture.src = URL.createObjectURL(file);
      this.#picture.classList.toggle('is-pixel-art', job.values.pixelArt === true);
    }
    this.box.ariaBusy = 'false';
  }
}
