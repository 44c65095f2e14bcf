import create from '#wasm/library.js';
import address from '#wasm/library.wasm?url';
import { instantiate } from './core/instantiate.ts';
import type { Hatchery, Png, RecolorOptions } from './library/api.ts';
import { hatchCreature } from './library/creature.ts';
import { breed, vary } from './library/heredity.ts';
import { readLegModel } from './library/leg-model.ts';
import { paletteOf, recolor } from './library/recolor.ts';
import { simulate } from './library/soft-body.ts';

export type * from './library/api.ts';

/** Starts Hatchery, in a browser or in Node. Each call gives an instance with its own memory. */
export async function load(): Promise<Hatchery> {
  const module = await instantiate(create, address);
  return {
    hatch: (link, options) => hatchCreature(module, link, options),
    breed: (mother, father, options) => breed(module, mother, father, options),
    vary: (link, options) => vary(module, link, options),
    readLegModel: (glb) => readLegModel(module, glb),
    simulate: (softBody) => simulate(module, softBody),
    recolor: ((pngs: Png | readonly Png[], options: RecolorOptions) =>
      recolor(module, pngs, options)) as Hatchery['recolor'],
    palette: (pngs) => paletteOf(module, pngs),
    memoryBytes: () => module.memoryBytes(),
  };
}
