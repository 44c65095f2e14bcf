// Biharmonic skin weights in WebAssembly, beside libigl's native bounded ones.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printTable, repository, runScript } from './measure.ts';
import { lumpsBody, monsterBodies, type NamedBody } from './physics/bodies.ts';

const handles = 24;
const python = join(repository, '.toolchain/libigl/bin/python');
const peerScript = join(import.meta.dirname, 'peers/bounded-weights.py');

function compare({ name, file }: NamedBody): string[] {
  const folder = dirname(file);
  const peerMs = Number(execFileSync(python, [peerScript, file, folder], { encoding: 'utf8' }));
  const ourMs = runScript<number>('../build/wasm/bench/physics/weights.cjs', folder);
  const floatsIn = (array: string) =>
    new Float32Array(new Uint8Array(readFileSync(join(folder, array))).buffer);
  const [bounded, ours] = [floatsIn('bounded'), floatsIn('weights')];
  const points = bounded.length / handles;
  // The mean, over points, of half the summed absolute difference.
  const apart = bounded.reduce((sum, weight, i) => sum + Math.abs(weight - (ours[i] ?? 0)), 0);
  return [
    name,
    points.toLocaleString('en'),
    peerMs.toFixed(0),
    ourMs.toFixed(1),
    (peerMs / ourMs).toFixed(0),
    (apart / 2 / points).toFixed(3),
  ];
}

printTable(`Skin weights for ${handles} handles`, [
  ['Body', 'Points', "libigl's ms", 'Our ms', 'Times as fast', 'Error'],
  ...[...[0.15, 0.08].map(lumpsBody), ...(await monsterBodies())].map(compare),
]);
