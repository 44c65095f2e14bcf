// How much seeds differ, and how easily their portraits are read.
// Usage: ./dev bench variety [--kind KIND] [--count 1000] [--seed PREFIX]
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { median, nativePath, printTable, repository, runNative } from './measure.ts';
import { comparePairs, type Pair, type Sample } from './variety/sample.ts';

const { values: options } = parseArgs({
  options: {
    kind: { type: 'string' },
    count: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'variety-' },
  },
});
const kinds = runNative<string[]>('hatch_bench').filter((kind) => kind === (options.kind ?? kind));
const seeds = Array.from(
  { length: Number(options.count) },
  (_, index) => `${options.seed.toLowerCase()}${index + 1}`,
);
if (kinds.length === 0 || seeds.length < 2) {
  console.error('variety needs a --kind that exists and a --count of 2 or more');
  process.exit(2);
}

const mostNamed = 16;
const sheets = 'build/variety';
const goals = [
  { title: 'Coverage', key: 'coverage', least: 0.35, most: 0.65 },
  { title: 'Solidity', key: 'solidity', least: 0.55, most: 0.8 },
  { title: 'Lightness range', key: 'lightnessRange', least: 0.5, most: Infinity },
  { title: 'Eye pixels', key: 'eyePixels', least: 12, most: Infinity },
  { title: 'Clear outline', key: 'clearOutline', least: 0.7, most: Infinity },
] as const;
type Goal = (typeof goals)[number];

const figure = (value: number) => (Number.isInteger(value) ? String(value) : value.toFixed(2));
const percent = (count: number) => `${((100 * count) / seeds.length).toFixed(1)}%`;

/** How far outside the goal, as a share of its nearer end. */
function shortfall(sample: Sample, { key, least, most }: Goal): number {
  return Math.max(0, 1 - sample[key] / least, sample[key] / most - 1);
}

async function run(...args: string[]): Promise<Buffer> {
  const settings = { encoding: 'buffer', maxBuffer: Infinity } as const;
  return (await promisify(execFile)(nativePath('variety_bench'), args, settings)).stdout;
}

async function measure(kind: string): Promise<Sample[]> {
  const share = Math.ceil(seeds.length / availableParallelism());
  const outputs = await Promise.all(
    Array.from({ length: availableParallelism() }, (_, core) =>
      run('measure', kind, ...seeds.slice(core * share, (core + 1) * share)),
    ),
  );
  return outputs.flatMap((output) => JSON.parse(output.toString()));
}

async function drawSheet(
  name: string,
  framing: string,
  kind: string,
  shown: string[],
): Promise<string> {
  const file = `${sheets}/${kind}-${name}.png`;
  writeFileSync(join(repository, file), await run(framing, kind, ...shown));
  return file;
}

function printSummary(kind: string, samples: Sample[], pairs: Pair[]) {
  const twins = new Set(pairs.filter((pair) => pair.difference < 1).flatMap((pair) => pair.seeds));
  printTable(`Variety of ${seeds.length} ${kind}s`, [
    ['Measure', 'Value'],
    ['Median silhouette IoU', median(pairs.map((pair) => pair.overlap)).toFixed(3)],
    ['Median colour distance', median(pairs.map((pair) => pair.colourDistance)).toFixed(3)],
    ['Seeds with a near-duplicate', percent(twins.size)],
  ]);
  printTable(`Legibility of their portraits, at 160 px`, [
    ['Measure', 'Goal', 'Median', 'Seeds within it'],
    ...goals.map((goal) => [
      goal.title,
      goal.most === Infinity ? `${goal.least} or more` : `${goal.least}-${goal.most}`,
      figure(median(samples.map((sample) => sample[goal.key]))),
      percent(samples.filter((sample) => shortfall(sample, goal) === 0).length),
    ]),
  ]);
}

async function printWorst(kind: string, samples: Sample[]) {
  const badness = (sample: Sample) => goals.reduce((sum, goal) => sum + shortfall(sample, goal), 0);
  const worst = samples.toSorted((a, b) => badness(b) - badness(a)).slice(0, mostNamed);
  const file = await drawSheet(
    'worst',
    'portrait',
    kind,
    worst.map((sample) => sample.seed),
  );
  printTable(`The least legible, drawn in ${file}`, [
    ['Seed', ...goals.map((goal) => goal.title)],
    ...worst.map((sample) => [sample.seed, ...goals.map((goal) => figure(sample[goal.key]))]),
  ]);
}

async function printClosest(kind: string, pairs: Pair[]) {
  const closest = pairs.slice(0, mostNamed);
  const file = await drawSheet(
    'closest',
    'full',
    kind,
    closest.flatMap((pair) => pair.seeds),
  );
  printTable(`The closest pairs, drawn in ${file}`, [
    ['Seeds', 'IoU', 'Colour distance'],
    ...closest.map((pair) => [
      pair.seeds.join(', '),
      pair.overlap.toFixed(2),
      pair.colourDistance.toFixed(3),
    ]),
  ]);
}

mkdirSync(join(repository, sheets), { recursive: true });
for (const kind of kinds) {
  const samples = await measure(kind);
  const pairs = comparePairs(samples);
  printSummary(kind, samples, pairs);
  await printWorst(kind, samples);
  await printClosest(kind, pairs);
}
