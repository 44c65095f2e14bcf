// Hatching, step by step, beside the bare surfaces that Manifold makes.
import { type Hatchings, timeByStep } from './hatch/timeline.ts';
import { median, printTable, runNative, runScript } from './measure.ts';
import type { LevelSetTiming } from './peers/level-set.ts';

const seeds = Array.from({ length: 15 }, (_, index) => `bench-${index + 1}`);

// The budget for a whole creature in WebAssembly, as a share of Manifold's time at that edge length.
const levels = [
  { detail: 'card', edge: '0.05', share: 1 },
  { detail: 'screen', edge: '0.025', share: 0.5 },
].map((level) => ({ ...level, peer: runScript<LevelSetTiming>('peers/level-set.ts', level.edge) }));

interface Column extends Hatchings {
  title: string;
  budgetMs?: number;
}

function measure(kind: string): Column[] {
  return levels.flatMap(({ detail, peer, share }) => [
    { title: `${detail}, native`, ...runNative<Hatchings>('hatch_bench', kind, detail, ...seeds) },
    {
      title: `${detail}, wasm`,
      budgetMs: peer.ms * share,
      ...runScript<Hatchings>('hatch/wasm.ts', kind, detail, ...seeds),
    },
  ]);
}

function report(kind: string, columns: Column[]) {
  const row = (label: string, cell: (column: Column) => string) => [label, ...columns.map(cell)];
  const times = (column: Column) => column.runs.map((run) => run.ms);
  const triangles = (column: Column) => column.runs.map((run) => run.triangles);
  const steps = new Set(
    columns.flatMap(({ runs }) => runs.flatMap((run) => [...timeByStep(run).keys()])),
  );
  printTable(`Hatching a ${kind}: milliseconds, median of ${seeds.length} seeds`, [
    row('Step', (column) => column.title),
    ...[...steps].map((step) =>
      row(step, ({ runs }) => median(runs.map((run) => timeByStep(run).get(step) ?? 0)).toFixed(1)),
    ),
    row('Whole creature', (column) => median(times(column)).toFixed(1)),
    row('Share of the budget', (column) =>
      column.budgetMs ? (median(times(column)) / column.budgetMs).toFixed(2) : '',
    ),
    row('First in its process', (column) => times(column)[0]?.toFixed(1) ?? ''),
    row('Slowest seed', (column) => Math.max(...times(column)).toFixed(1)),
    row('Triangles', (column) => median(triangles(column)).toLocaleString('en')),
    row('Most triangles', (column) => Math.max(...triangles(column)).toLocaleString('en')),
    row('Peak memory, MB', (column) => (column.peakBytes / 2 ** 20).toFixed(0)),
  ]);
}

printTable('Manifold, meshing six lumps: median of 5', [
  ['Detail', 'Triangles', 'Milliseconds', 'Our budget'],
  ...levels.map(({ detail, peer, share }) => [
    detail,
    peer.triangles.toLocaleString('en'),
    peer.ms.toFixed(1),
    (peer.ms * share).toFixed(1),
  ]),
]);
for (const kind of runNative<string[]>('hatch_bench')) report(kind, measure(kind));
