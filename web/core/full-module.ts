import create from '#wasm/hatchery.js';
import address from '#wasm/hatchery.wasm?url';
import type { FullModule } from './bindings.ts';
import { instantiate } from './instantiate.ts';

export function loadFullModule(): Promise<FullModule> {
  return instantiate(create, address);
}
