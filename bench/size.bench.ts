// What each build costs to download.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { printTable, repository } from './measure.ts';

const builds = [
  ...['dragon', 'monster'].map((kind) => ({
    title: `Player, ${kind}`,
    name: `player-${kind}`,
    scripts: ['hatchery-creature.js', 'assets/embed-player-*.js', `assets/player-${kind}-*.js`],
  })),
  { title: 'Full', name: 'hatchery', scripts: ['hatchery.js'] },
];

function gzippedKilobytes(pattern: string): number {
  const [file, ...others] = globSync(join(repository, 'dist', pattern));
  if (file === undefined || others.length > 0) throw new Error(`dist/${pattern} is not one file`);
  return gzipSync(readFileSync(file), { level: 9 }).length / 1000;
}

printTable('Download: KB of 1,000 bytes, gzipped at level 9', [
  ['Build', 'JavaScript', 'WebAssembly', 'Both'],
  ...builds.map(({ title, name, scripts }) => {
    const script = scripts.reduce((sum, pattern) => sum + gzippedKilobytes(pattern), 0);
    const wasm = gzippedKilobytes(`assets/${name}-*.wasm`);
    return [title, ...[script, wasm, script + wasm].map((size) => size.toFixed(1))];
  }),
]);
