import address from '#wasm/exporter.wasm?url';
import type { SpriteModule } from '../../core/bindings.ts';
import { instantiate } from '../../core/instantiate.ts';

let loading: Promise<SpriteModule> | undefined;

/** Recolouring is in the exporter's build, which the tab needs anyway to draw its first sprite. */
export function loadSpriteModule(): Promise<SpriteModule> {
  loading ??= instantiate(
    import('#wasm/exporter.js').then((script) => script.default),
    address,
  ).catch((error) => {
    loading = undefined; // the next use tries again
    throw error;
  });
  return loading;
}
