// `./dev bench size` measures in a browser, beside the peer. This guards the same budget quickly.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { repository } from '../scratch.ts';

const fifthOfThePeer = 203_000;

const settings = readFileSync(join(repository, 'build/wasm/CMakeCache.txt'), 'utf8');
const skip =
  settings.includes('HATCHERY_QUICK_LINK:BOOL=ON') && 'these modules are not for shipping';

function gzippedBytes(pattern: string): number {
  const [file, ...others] = globSync(join(repository, 'dist', pattern));
  assert.ok(file && others.length === 0, `dist/${pattern} should be one file`);
  return gzipSync(readFileSync(file), { level: 9 }).length;
}

for (const kind of ['dragon', 'monster']) {
  test(`an embedded ${kind} weighs at most a fifth of three.js and Jolt`, { skip }, () => {
    const patterns = [
      'hatchery-creature.js',
      'assets/embed-player-*.js',
      `assets/player-${kind}-*.js`,
      `assets/player-${kind}-*.wasm`,
    ];
    const bytes = patterns.map(gzippedBytes).reduce((sum, size) => sum + size);
    assert.ok(bytes <= fifthOfThePeer, `it weighs ${bytes} bytes`);
  });
}
