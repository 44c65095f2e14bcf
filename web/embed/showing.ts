import { check } from '../core/bindings.ts';
import { mostPixelRatio } from '../core/webgl.ts';
import { createExhibit, type Display, type Exhibit, type PlayerModule } from './bindings.ts';
import type { Host, Playing } from './contract.ts';
import { connectInput } from './input.ts';
import { requestFrame, sharedEasel, showings, tidy } from './loop.ts';
import { colourOf, displayOf, watchStillness } from './settings.ts';

// Neither slow nor quick: frames that a hatching has lengthened say nothing about drawing.
const middlingFrameSeconds = 1 / 50;

/** One element's creature. Its C++ half comes and goes; the last picture stays on the canvas. */
export class Showing implements Playing {
  exhibit: Exhibit | undefined;
  isNear = false;
  isVisible = false;
  isReady = false;
  pixels = 0;
  drawnMs = 0;
  readonly #host: Host;
  readonly #open: () => void;
  readonly #listeners = new AbortController();
  readonly #resizes = new ResizeObserver(requestFrame);
  #display: Display;

  constructor(module: PlayerModule, host: Host, link: string) {
    sharedEasel().admit(module);
    this.#host = host;
    this.#display = displayOf(host.settings);
    this.#open = () => {
      this.exhibit = createExhibit(module);
      check(this.exhibit.open(link));
    };
    const { signal } = this.#listeners;
    connectInput(host.canvas, () => this.exhibit, signal);
    watchStillness(() => this.update(this.isNear, this.isVisible), signal);
    addEventListener('resize', requestFrame, { signal }); // as zooming changes the pixel ratio
    this.#resizes.observe(host.canvas);
  }

  /** Off screen, it works only as far as its first picture. */
  get isActive(): boolean {
    return this.isVisible || (this.isNear && !this.isReady);
  }

  get isHeld(): boolean {
    return this.#host.canvas.hasAttribute('data-holding');
  }

  update(isNear: boolean, isVisible: boolean): void {
    this.#display = displayOf(this.#host.settings);
    this.#host.canvas.style.background = colourOf(this.#host.settings);
    if (isNear !== this.isNear) showings.delete(this);
    showings.add(this);
    this.isNear = isNear;
    this.isVisible = isVisible;
    tidy();
    if (this.isActive) requestFrame();
  }

  prepare(): void {
    this.#guard(() => {
      if (!this.exhibit) this.#open();
      const { clientWidth, clientHeight } = this.#host.canvas;
      const ratio = Math.min(devicePixelRatio, mostPixelRatio);
      this.pixels = clientWidth * clientHeight * ratio ** 2;
      this.exhibit?.setDisplay(...this.#display);
      // It may have been hidden since the element last looked.
      if (this.pixels > 0) this.exhibit?.setBox(clientWidth, clientHeight, ratio);
      if (this.isHeld) this.exhibit?.wake();
    });
  }

  /** False if there was nothing to do. */
  build(endMs: number): boolean {
    let hasWorked = false;
    this.#guard(() => {
      while (this.isActive && this.exhibit?.work()) {
        hasWorked = true;
        if (performance.now() > endMs) break;
      }
    });
    return hasWorked;
  }

  draw(nowMs: number, movingPixels: number, isPageBuilding: boolean): void {
    this.#guard(() => {
      const { exhibit } = this;
      if (!exhibit) return;
      const seconds = this.isReady ? (nowMs - this.drawnMs) / 1000 : 0;
      this.drawnMs = nowMs;
      exhibit.pace(isPageBuilding ? middlingFrameSeconds : seconds, movingPixels);
      if (!sharedEasel().paint(exhibit, seconds, this.#host.canvas) || this.isReady) return;
      this.isReady = true;
      const [name, description, link] = [exhibit.name(), exhibit.description(), exhibit.link()];
      this.#host.onReady({ name, description, link });
    });
  }

  /** It is built again when it is next in view. */
  forget(): void {
    this.exhibit?.delete();
    this.exhibit = undefined;
  }

  delete(): void {
    showings.delete(this);
    this.#listeners.abort();
    this.#resizes.disconnect();
    this.forget();
    tidy();
  }

  /** One creature's failure must not stop the others. An event's listener may have deleted it. */
  #guard(act: () => void): void {
    try {
      if (showings.has(this)) act();
    } catch (error) {
      this.#host.onError(error as Error);
    }
  }
}
