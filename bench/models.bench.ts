// Writing a GLB and an STL, from the link to the last byte. Usage: [--count SEEDS]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadShipped } from '../tests/shipped.ts';
import { median, printTable, repository } from './measure.ts';

const { count } = parseArgs({
  options: { count: { type: 'string', default: '9' } },
  strict: false,
}).values;
const hatchery = await loadShipped();
const folder = mkdtempSync(join(tmpdir(), 'hatchery-'));

async function msFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function rowFor(format: 'glb' | 'stl', kind: string): Promise<string[]> {
  const path = join(folder, `out.${format}`);
  const [native, wasm, megabytes]: [number[], number[], number[]] = [[], [], []];
  for (let seed = 1; seed <= Number(count); ++seed) {
    const link = `kind=${kind}&seed=egg${seed}`;
    const program = join(repository, 'build/native/hatch');
    native.push(await msFor(() => execFileSync(program, [format, link, '-o', path])));
    megabytes.push(statSync(path).size / 1e6);
    const creature = hatchery.hatch(link, { detail: 'card' });
    wasm.push(await msFor(() => creature[format]()));
    creature.delete();
  }
  const times = [native, wasm].map((list) => median(list).toFixed(0));
  return [`${format.toUpperCase()}, ${kind}`, ...times, median(megabytes).toFixed(1)];
}

const rows = [['File', 'Native ms', 'WebAssembly ms', 'MB']];
for (const format of ['glb', 'stl'] as const) {
  for (const kind of ['dragon', 'monster']) rows.push(await rowFor(format, kind));
}
rmSync(folder, { recursive: true });
printTable(`Models, hatching included: median of ${count} seeds`, rows);
