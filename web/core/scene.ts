import { check, type FullModule, type Margins, type Viewer } from './bindings.ts';
import { forwardPointers } from './pointers.ts';
import { Surface } from './surface.ts';
import { mostPixelRatio } from './webgl.ts';

// Building takes half of each frame, so that it also ends soon where frames are slow.
const leastBuildMs = 6;
const mostBuildMs = 50;

export interface SceneHooks {
  /** Called before each frame. Gives false to leave the last picture standing. */
  beforeFrame?(seconds: number): boolean;
  /** Gives the shares of the canvas that the creature should keep clear of. */
  beforeDraw?(): Margins;
  /** Gives true if it has drawn something in place of the stage. */
  drawInstead?(seconds: number): boolean;
  onDrawn?(): void;
  /** The scene has stopped for good. */
  onError(error: Error): void;
}

/** A viewer on a canvas, with the loop that builds, moves and draws its creature. */
export class Scene {
  readonly viewer: Viewer;
  readonly #surface: Surface;
  readonly #hooks: SceneHooks;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  #request: number;
  #lastFrameMs: number | undefined;

  constructor(module: FullModule, canvas: HTMLCanvasElement, hooks: SceneHooks) {
    this.#surface = new Surface(module, canvas, {
      startDrawing: () => check(this.viewer.startDrawing()),
      stopDrawing: () => this.viewer.stopDrawing(),
    });
    this.viewer = new module.Viewer();
    this.#hooks = hooks;
    forwardPointers(canvas, this.viewer);
    this.#request = requestAnimationFrame(this.#tick);
  }

  /** Makes its canvas the one that C++ draws on. False while its context is lost. */
  select(): boolean {
    return this.#surface.select();
  }

  readonly #tick = (nowMs: number): void => {
    const frameMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = nowMs;
    this.#request = requestAnimationFrame(this.#tick);
    try {
      const shouldDraw = this.#hooks.beforeFrame?.(frameMs / 1000) ?? true;
      this.#build(frameMs);
      if (shouldDraw && this.viewer.hasHatched()) this.#draw(frameMs / 1000);
    } catch (error) {
      cancelAnimationFrame(this.#request);
      this.#hooks.onError(error as Error);
    }
  };

  #build(frameMs: number): void {
    // With no creature to keep moving, there is no frame rate to protect.
    const shareMs = this.viewer.hasHatched() ? Math.max(frameMs / 2, leastBuildMs) : mostBuildMs;
    const endMs = performance.now() + Math.min(shareMs, mostBuildMs);
    while (this.viewer.work() && performance.now() < endMs);
  }

  #draw(seconds: number): void {
    if (!this.#surface.select()) return;
    this.#surface.fit(Math.min(devicePixelRatio, mostPixelRatio));
    const { width, height } = this.#surface.canvas;
    this.viewer.setWindow(width, height, ...(this.#hooks.beforeDraw?.() ?? [0, 0, 0, 0]));
    this.viewer.setStillness(this.#stillness.matches);
    if (this.#hooks.drawInstead?.(seconds) || this.viewer.draw(seconds)) this.#hooks.onDrawn?.();
  }
}
