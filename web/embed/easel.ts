import { check } from '../core/bindings.ts';
import { requireWebGl2 } from '../core/webgl.ts';
import type { Exhibit, PlayerModule } from './bindings.ts';

/**
 * The page's one WebGL context, on a canvas that is never shown. Browsers allow about sixteen
 * contexts, so each picture is drawn here and copied to a plain canvas in its element.
 */
export class Easel {
  readonly #canvas = document.createElement('canvas');
  readonly #gl = requireWebGl2(this.#canvas);
  readonly #modules = new Set<PlayerModule>();

  constructor(onLoss: () => void, onReturn: () => void) {
    this.#canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // asks for the context back
      onLoss();
    });
    this.#canvas.addEventListener('webglcontextrestored', onReturn);
  }

  get isLost(): boolean {
    return this.#gl.isContextLost();
  }

  admit(module: PlayerModule): void {
    if (this.#modules.has(module)) return;
    this.#modules.add(module);
    module.GL.makeContextCurrent(module.GL.registerContext(this.#gl, { majorVersion: 2 }));
  }

  /** False if the context was lost, and the last picture still stands. */
  paint(exhibit: Exhibit, seconds: number, target: HTMLCanvasElement): boolean {
    const canvas = this.#canvas;
    const width = exhibit.width();
    const height = exhibit.height();
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    this.#gl.getExtension('EXT_texture_filter_anisotropic'); // WebGL starts with it off
    const failure = exhibit.draw(seconds);
    if (this.isLost) return false;
    check(failure);
    if (target.width !== width) target.width = width;
    if (target.height !== height) target.height = height;
    const context = target.getContext('2d') as CanvasRenderingContext2D;
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
    return true;
  }

  /** Gives its pixels back until they are next needed. */
  shrink(): void {
    this.#canvas.width = this.#canvas.height = 1;
  }
}
