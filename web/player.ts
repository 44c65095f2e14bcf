import create from '#wasm/player.js';
import address from '#wasm/player.wasm?url';
import { instantiate } from './core/instantiate.ts';
import { Scene } from './core/scene.ts';

export interface Playing {
  /** Stops drawing and frees the creature. */
  delete(): void;
}

let loading: ReturnType<typeof create> | undefined;

/**
 * Shows a living creature on a canvas, whose size CSS must set. Resolves once it is drawn, and
 * rejects with an Error that names the cause.
 * @param link A link, a query string or a seed.
 */
export async function play(canvas: HTMLCanvasElement, link: string): Promise<Playing> {
  loading ??= instantiate(create, address);
  const module = await loading;
  return new Promise((resolve, reject) => {
    let isLive = true;
    const playing = {
      delete() {
        if (isLive) scene.delete();
        isLive = false;
      },
    };
    const fail = (error: Error) => {
      reject(error);
      playing.delete();
    };
    const scene = new Scene(module, canvas, { onDrawn: () => resolve(playing), onError: fail });
    const failure = scene.viewer.open(link.toWellFormed());
    if (failure) fail(new Error(failure));
  });
}
