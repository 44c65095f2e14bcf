// `hatch cards` beside one Blender process that renders the same creatures' GLBs.
// Usage: ./dev bench cards [--cards 1000] [--compared 1000] [--blender 50] [--many 10000]
//                          [--page 100] [--kind dragon] [--keep FOLDER]
// A count of 0 leaves that part out. --keep is where to leave the pictures, to look at.
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { PNG } from 'pngjs';
import { timePageBatch } from './cards/page.ts';
import { median, printTable, repository, runNative } from './measure.ts';

const text = (usual: string) => ({ type: 'string', default: usual }) as const;
const { values: given } = parseArgs({
  strict: false,
  options: {
    cards: text('1000'),
    compared: text('1000'),
    blender: text('50'),
    many: text('10000'),
    page: text('100'),
    kind: text('dragon'),
    keep: text(''),
  },
});
const kind = `${given.kind}`;
const folder = given.keep ? resolve(`${given.keep}`) : mkdtempSync(join(tmpdir(), 'hatchery-'));
mkdirSync(folder, { recursive: true });
const program = join(repository, 'build/native/hatch');
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `egg${index + 1}`);
const linkOf = (seed: string) => `?kind=${kind}&seed=${seed}&v=1`;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The whole command, from start to exit. */
async function runBatch(count: number) {
  const output = join(folder, `cards-${count}`);
  rmSync(output, { recursive: true, force: true });
  const start = performance.now();
  const options = ['cards', '--kind', kind, '--count', `${count}`, '-o', output];
  const child = spawn(program, options, { stdio: 'ignore' });
  let peakMegabytes = 0;
  const watch = setInterval(() => {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
    if (peak) peakMegabytes = Number(peak[1]) / 1024;
  }, 50);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  const perSecond = count / ((performance.now() - start) / 1000);
  assert.equal(status, 0);
  const wanted = [...seeds(count).map((seed) => `${seed}.png`), 'cards.csv'];
  assert.deepEqual(readdirSync(output).sort(), wanted.sort(), 'no seed may be discarded');
  return { count, output, perSecond, peakMegabytes };
}

async function onEveryCore(queue: string[], act: (seed: string) => Promise<unknown>) {
  const work = async () => {
    for (let seed = queue.pop(); seed; seed = queue.pop()) await act(seed);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

const hatch = (...args: string[]) => promisify(execFile)(program, args);

async function countEqual(cards: string, count: number): Promise<number> {
  const pixels = (file: string) => PNG.sync.read(readFileSync(file)).data;
  let equal = 0;
  await onEveryCore(seeds(count), async (seed) => {
    const alone = join(folder, `${seed}.png`);
    await hatch('png', linkOf(seed), '-o', alone);
    if (pixels(alone).equals(pixels(join(cards, `${seed}.png`)))) equal++;
    rmSync(alone);
  });
  return equal;
}

type Costs = Record<'hatching' | 'drawing' | 'encoding', number> & { camera: number[] };

/** Seconds a card, leaving out Blender's start and the making of the GLBs. */
async function runBlender(count: number) {
  const inFolder = (name: string) => join(folder, `blender-${name}`);
  await onEveryCore(seeds(count), (seed) =>
    hatch('glb', linkOf(seed), '--detail', 'card', '-o', inFolder(`${seed}.glb`)),
  );
  const jobs = runNative<Costs[]>('cards_bench', kind, ...seeds(count)).map(
    ({ camera }, index) => ({
      glb: inFolder(`egg${index + 1}.glb`),
      png: inFolder(`egg${index + 1}.png`),
      camera,
    }),
  );
  writeFileSync(inFolder('jobs.json'), JSON.stringify(jobs));
  const script = join(import.meta.dirname, 'peers/cycles.py');
  const options = [
    '--background',
    '--factory-startup',
    '--python-exit-code',
    '1',
    '--python',
    script,
  ];
  execFileSync('blender', [...options, '--', inFolder('jobs.json'), inFolder('times.json')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, PATH: `/usr/bin:${process.env.PATH}` }, // it needs the system's Python
  });
  const times: Record<'rendering' | 'all', number>[] = JSON.parse(
    readFileSync(inFolder('times.json'), 'utf8'),
  );
  return {
    all: mean(times.map((time) => time.all)),
    rendering: mean(times.map((time) => time.rendering)),
  };
}

function reportCosts(count: number) {
  const costs = runNative<Costs[]>('cards_bench', kind, ...seeds(count));
  const stages = (['hatching', 'drawing', 'encoding'] as const).map(
    (stage) => [stage, median(costs.map((cost) => cost[stage]))] as const,
  );
  const whole = stages.reduce((sum, [, ms]) => sum + ms, 0);
  printTable(`CPU time of one card: median of ${count}`, [
    ['Stage', 'Milliseconds', 'Share'],
    ...stages.map(([stage, ms]) => [stage, ms.toFixed(1), `${Math.round((100 * ms) / whole)}%`]),
  ]);
}

const batch = await runBatch(Number(given.cards));
const batches = Number(given.many) > 0 ? [batch, await runBatch(Number(given.many))] : [batch];
printTable(`hatch cards: ${kind}s at 160 px`, [
  ['Cards', 'Cards a second', 'Peak memory, MB'],
  ...batches.map((run) => [`${run.count}`, run.perSecond.toFixed(1), run.peakMegabytes.toFixed(0)]),
]);
reportCosts(Math.min(batch.count, 100));

const compared = Math.min(Number(given.compared), batch.count);
const equal = await countEqual(batch.output, compared);
if (compared > 0)
  console.log(`\n${equal} of ${compared} cards are pixel for pixel what hatch png gives`);
if (equal < compared) process.exitCode = 1;

if (Number(given.blender) > 0) {
  const seconds = await runBlender(Number(given.blender));
  const row = (label: string, each: number) => [
    label,
    (1 / each).toFixed(2),
    (each * batch.perSecond).toFixed(1),
  ];
  printTable(`Blender, Cycles, 32 samples: mean of ${given.blender} of the same GLBs`, [
    ['Work', 'Cards a second', 'Times as fast, ours'],
    row('Importing and rendering', seconds.all),
    row('Rendering alone', seconds.rendering),
  ]);
}

if (Number(given.page) > 0) {
  const { perSecond, longestWaitMs, longestTaskMs } = await timePageBatch(kind, Number(given.page));
  printTable(`A ZIP of ${given.page} cards in the page, in Chromium`, [
    ['Cards a second', 'Longest wait of a 10 ms timer, ms', 'Longest task over 50 ms'],
    [
      perSecond.toFixed(1),
      longestWaitMs.toFixed(0),
      longestTaskMs ? longestTaskMs.toFixed(0) : 'none',
    ],
  ]);
}
if (!given.keep) rmSync(folder, { recursive: true });
