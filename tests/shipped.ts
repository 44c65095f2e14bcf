import type { Hatchery } from '../web/hatchery.ts';

/** The library as users get it. Its types come from its source, so that tsc needs no build. */
export async function loadShipped(): Promise<Hatchery> {
  const library: typeof import('../web/hatchery.ts') = await import(
    new URL('../dist/hatchery.js', import.meta.url).href
  );
  return library.load();
}
