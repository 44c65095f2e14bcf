// Times hatching in the shipped WebAssembly build. Usage: node wasm.ts KIND DETAIL SEED...

import { loadShipped } from '../../tests/shipped.ts';
import type { Detail } from '../../web/hatchery.ts';
import type { Hatching, Hatchings, StepEvent } from './timeline.ts';

const [kind, detail, ...seeds] = process.argv.slice(2);
const hatchery = await loadShipped();

const runs = seeds.map((seed): Hatching => {
  const events: StepEvent[] = [];
  const start = performance.now();
  const creature = hatchery.hatch(`kind=${kind}&seed=${seed}`, {
    detail: detail as Detail,
    onStep: (step) => events.push([step, performance.now() - start]),
  });
  const ms = performance.now() - start;
  const triangles = creature.mesh().indices.length / 3;
  creature.delete();
  return { events, ms, triangles };
});
console.log(JSON.stringify({ runs, peakBytes: hatchery.memoryBytes() } satisfies Hatchings));
