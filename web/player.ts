import type { ModuleFactory, PlayerModule } from './core/bindings.ts';
import { instantiate } from './core/instantiate.ts';
import { Scene } from './core/scene.ts';

export interface Playing {
  /** Stops drawing and frees the creature. */
  delete(): void;
}

// Each kind has a build of its own, so that a page downloads only what it shows.
const scripts = import.meta.glob<ModuleFactory<PlayerModule>>('../build/wasm/player-*.js', {
  import: 'default',
});
const addresses = import.meta.glob<string>('../build/wasm/player-*.wasm', {
  import: 'default',
  query: '?url',
  eager: true,
});
const modules = new Map<string, Promise<PlayerModule>>();

function loadKind(kind: string): Promise<PlayerModule> | undefined {
  const script = scripts[`../build/wasm/player-${kind}.js`];
  const address = addresses[`../build/wasm/player-${kind}.wasm`];
  if (script && address && !modules.has(kind)) {
    const loading = instantiate<PlayerModule>(
      async (options) => (await script())(options),
      address,
    );
    modules.set(kind, loading);
    loading.catch(() => modules.delete(kind)); // a later call tries again
  }
  return modules.get(kind);
}

async function loadFor(link: string): Promise<PlayerModule> {
  // Only a guess at what to fetch first. C++ reads the link.
  const guess = await (loadKind(/\bkind=(\w+)/.exec(link)?.[1] ?? '') ?? loadKind('dragon'));
  const kind = (guess as PlayerModule).kindNamedIn(link);
  const module = await loadKind(kind);
  if (!module) throw new Error(`there is no kind ${JSON.stringify(kind.slice(0, 40))}`);
  return module;
}

/**
 * Shows a living creature on a canvas, whose size CSS must set. Resolves once it is drawn, and
 * rejects with an Error that names the cause.
 * @param link A link, a query string or a seed.
 */
export async function play(canvas: HTMLCanvasElement, link: string): Promise<Playing> {
  const text = link.toWellFormed();
  const module = await loadFor(text);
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
    const failure = scene.viewer.open(text);
    if (failure) fail(new Error(failure));
  });
}
