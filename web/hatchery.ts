import { loadFullModule } from './core/full-module.ts';
import type { Hatchery } from './library/api.ts';
import { hatchCreature } from './library/creature.ts';
import { simulate } from './library/soft-body.ts';

export type * from './library/api.ts';

/** Starts Hatchery, in a browser or in Node. Each call gives an instance with its own memory. */
export async function load(): Promise<Hatchery> {
  const module = await loadFullModule();
  return {
    hatch: (link, options) => hatchCreature(module, link, options),
    simulate: (softBody) => simulate(module, softBody),
    memoryBytes: () => module.memoryBytes(),
  };
}
