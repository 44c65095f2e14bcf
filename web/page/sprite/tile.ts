import { element } from '../dom.ts';

// Shrinking a large picture needs smoothing; enlarging a small one must have none.
const leastCrispZoom = 1;

/** A PNG in a box, at a whole number of display pixels for each of its own wherever it fits. */
export class Tile {
  readonly #box: HTMLElement;
  readonly #image = Object.assign(element('img'), { alt: '', draggable: false });
  #share = 1;

  constructor(box: HTMLElement) {
    this.#box = box;
    box.classList.add('tile');
    box.append(this.#image);
    this.#image.addEventListener('load', () => this.#fit());
    new ResizeObserver(() => this.#fit()).observe(box);
  }

  /** @param share How much of the box it may take. */
  show(png: Uint8Array<ArrayBuffer>, share = 1): void {
    const before = this.#image.src;
    this.#share = share;
    this.#image.src = URL.createObjectURL(new Blob([png], { type: 'image/png' }));
    // The one before may still be loading.
    setTimeout(() => URL.revokeObjectURL(before), 10_000);
  }

  #fit(): void {
    const { naturalWidth: width, naturalHeight: height, style } = this.#image;
    if (width === 0) return;
    const { clientWidth, clientHeight } = this.#box;
    const room = Math.min(clientWidth / width, clientHeight / height) * 0.96;
    const wanted = room * devicePixelRatio * this.#share;
    const zoom = wanted >= leastCrispZoom ? Math.floor(wanted) : wanted;
    style.width = `${(width * zoom) / devicePixelRatio}px`;
    style.imageRendering = wanted >= leastCrispZoom ? 'pixelated' : 'auto';
  }
}
