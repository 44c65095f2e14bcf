import type { Contexts } from './bindings.ts';
import { requireWebGl2 } from './webgl.ts';

/** What holds GL objects, which a lost context takes with it. */
export interface Painter {
  startDrawing(): void;
  stopDrawing(): void;
}

/** A canvas that C++ draws on, kept at the display's resolution and revived after a loss. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #contexts: Contexts;
  readonly #painter: Painter;
  readonly #handle: number;
  #isPainting = false;

  constructor(module: { GL: Contexts }, canvas: HTMLCanvasElement, painter: Painter) {
    this.canvas = canvas;
    this.#gl = requireWebGl2(canvas);
    this.#contexts = module.GL;
    this.#painter = painter;
    this.#handle = module.GL.registerContext(this.#gl, { majorVersion: 2 });
    const onLoss = (event: Event) => {
      event.preventDefault(); // asks for the context back
      this.#stopPainting();
    };
    canvas.addEventListener('webglcontextlost', onLoss);
  }

  /** Makes this the surface that C++ draws on. False while its context is lost. */
  select(): boolean {
    if (this.#gl.isContextLost()) return false;
    this.#contexts.makeContextCurrent(this.#handle);
    if (!this.#isPainting) {
      this.#gl.getExtension('EXT_texture_filter_anisotropic'); // WebGL starts with it off
      this.#painter.startDrawing();
      this.#isPainting = true;
    }
    return true;
  }

  /** Gives the canvas as many pixels as the browser's own rounding gives its box. */
  fit(pixelRatio: number): void {
    const box = this.canvas.getBoundingClientRect();
    const span = (from: number, to: number) =>
      Math.max(1, Math.round(to * pixelRatio) - Math.round(from * pixelRatio));
    const width = span(box.left, box.right);
    const height = span(box.top, box.bottom);
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  #stopPainting(): void {
    this.#contexts.makeContextCurrent(this.#handle);
    if (this.#isPainting) this.#painter.stopDrawing();
    this.#isPainting = false;
  }
}
