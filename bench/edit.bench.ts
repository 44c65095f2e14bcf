// How soon an edit of each gene is on the stage, beside the time to hatch the creature from nothing.
// Usage: node edit.bench.ts [--count SEEDS]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { loadShipped } from '../tests/shipped.ts';
import type { FullModule, Viewer } from '../web/core/bindings.ts';
import { instantiate } from '../web/core/instantiate.ts';
import { median, printTable, repository } from './measure.ts';

const { values } = parseArgs({ options: { count: { type: 'string', default: '3' } } });
const seeds = Array.from({ length: Number(values.count) }, (_, index) => `bench-${index + 1}`);
const hatchesOfEachSeed = 5;
const donorCount = 8;

// The library hides the page's viewer, so this starts the same binary as the page does.
const built = (name: string) => pathToFileURL(join(repository, 'build/wasm', name)).href;
const { default: create } = await import(built('hatchery.js'));
const module = await instantiate<FullModule>(create, built('hatchery.wasm'));
const hatchery = await loadShipped();

/** Processor time, so that other programs do not count. */
function timeOf(act: () => void): number {
  const before = process.threadCpuUsage();
  act();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000;
}

function genesOf(link: string): Record<string, number | string> {
  const creature = hatchery.hatch(link, { detail: 'card' });
  const { genes } = creature.genes();
  creature.delete();
  return genes;
}

function workUntilDelivery(viewer: Viewer): void {
  const before = module.deliveries(viewer);
  while (module.deliveries(viewer) === before && viewer.work());
}

/** Edits one gene after another to a value that another seed draws. */
function timeEdits(kind: string, seed: string) {
  let link = `?kind=${kind}&seed=${seed}`;
  const donors = Array.from({ length: donorCount }, (_, index) => genesOf(`${link}-${index}`));
  const viewer = new module.Viewer();
  viewer.open(link);
  while (viewer.work());
  const edits = [];
  // The archetype and the factors come last, since they would change the values of the others.
  for (const [gene, own] of Object.entries(genesOf(link)).reverse()) {
    const value = donors.find((donor) => donor[gene] !== own)?.[gene];
    if (value === undefined || /\.\d+$/.test(gene)) continue;
    link += `&${gene}=${value}`;
    const shownMs = timeOf(() => {
      module.revise(viewer, link);
      workUntilDelivery(viewer);
    });
    edits.push({ shownMs, refinedMs: timeOf(() => workUntilDelivery(viewer)) });
  }
  viewer.delete();
  return edits;
}

function timeHatch(link: string): number {
  const viewer = new module.Viewer();
  viewer.open(link);
  workUntilDelivery(viewer);
  // Nothing of `card` detail is reused at `screen`, so this is a whole hatch.
  const ms = timeOf(() => workUntilDelivery(viewer));
  viewer.delete();
  return ms;
}

const rows = module.kinds().map((kind) => {
  const edits = seeds.flatMap((seed) => timeEdits(kind, seed));
  const hatchMs = median(
    seeds.flatMap((seed) =>
      Array.from({ length: hatchesOfEachSeed }, () => timeHatch(`?kind=${kind}&seed=${seed}`)),
    ),
  );
  const shown = edits.map((edit) => edit.shownMs).toSorted((a, b) => a - b);
  return [
    kind,
    String(edits.length),
    hatchMs.toFixed(0),
    median(shown).toFixed(1),
    (median(shown) / hatchMs).toFixed(2),
    shown[Math.floor(shown.length * 0.9)]?.toFixed(1) ?? '',
    median(edits.map((edit) => edit.refinedMs)).toFixed(1),
  ];
});
printTable(`Editing each gene of ${seeds.length} seeds, in WebAssembly: milliseconds`, [
  ['Kind', 'Edits', 'Full hatch', 'Median edit', 'Share', '90th percentile', 'Then refined in'],
  ...rows,
]);
