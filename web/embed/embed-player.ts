import type { ModuleFactory } from '../core/bindings.ts';
import { instantiate } from '../core/instantiate.ts';
import { kindNamedIn, type PlayerModule } from './bindings.ts';
import type { Player, Settings } from './contract.ts';
import { refusal, wordOf } from './settings.ts';
import { Showing } from './showing.ts';

const defaultKind = 'dragon';

// Each kind has a build of its own, so that a page downloads only what it shows.
const scripts = import.meta.glob<ModuleFactory<PlayerModule>>('./player-*.js', {
  base: '../../build/wasm',
  import: 'default',
});
const addresses = import.meta.glob<string>('./player-*.wasm', {
  base: '../../build/wasm',
  import: 'default',
  query: '?url&no-inline',
  eager: true,
});
const kinds = Object.keys(scripts).map((path) => path.replace(/.*-|\.js/g, ''));
const modules = new Map<string, Promise<PlayerModule>>();

function loadKind(kind: string): Promise<PlayerModule> {
  const script = scripts[`./player-${kind}.js`];
  const address = addresses[`./player-${kind}.wasm`];
  if (!script || !address) throw refusal('kind', kinds.join(' or '), kind);
  let loading = modules.get(kind);
  if (!loading) {
    loading = instantiate(script(), address);
    modules.set(kind, loading);
    loading.catch(() => modules.delete(kind)); // a later element tries again
  }
  return loading;
}

/** A seed goes in as a link with no version, so that it means the same creature for ever. */
function linkOf(settings: Settings): string {
  const seed = settings('seed')?.toWellFormed() || Math.random().toString(36).slice(2, 8);
  const kind = wordOf(settings, 'kind').toWellFormed() || defaultKind;
  return settings('link')?.toWellFormed().trim() || `${new URLSearchParams({ kind, seed })}`;
}

export const load: Player['load'] = async (settings) => {
  const link = linkOf(settings);
  // Only a guess at what to fetch first. C++ reads the link.
  const guess = kinds.find((kind) => link.includes(`kind=${kind}`)) ?? defaultKind;
  const module = await loadKind(kindNamedIn(await loadKind(guess), link));
  return (host) => new Showing(module, host, link);
};
