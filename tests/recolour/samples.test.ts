// Real files, which lie beside the repository and are no part of it.
import assert from 'node:assert/strict';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import type { RecolorOptions } from '../../web/hatchery.ts';
import { hatch } from '../cli/hatch.ts';
import { repository, scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';
import { colourTypes, type Decoded, dataOf, decode, oklchOf, type Pixel, pixelAt } from './png.ts';

const folder = join(repository, '../shared/samples');
const skip = existsSync(folder) ? false : '../shared/samples is absent';
const paths = globSync(join(folder, '*/*.png'));
const hatchery = await loadShipped();

/** Each different pair of a pixel and what it became. */
function changesOf(before: Decoded, after: Decoded): [Pixel, Pixel][] {
  const changes = new Map<string, [Pixel, Pixel]>();
  const isRepeat = ({ data }: Decoded, at: number) =>
    data[at] === data[at - 4] &&
    data[at + 1] === data[at - 3] &&
    data[at + 2] === data[at - 2] &&
    data[at + 3] === data[at - 1];
  for (let index = 0; index < before.width * before.height; index++) {
    if (isRepeat(before, 4 * index) && isRepeat(after, 4 * index)) continue;
    const change: [Pixel, Pixel] = [pixelAt(before, index), pixelAt(after, index)];
    changes.set(change.join(), change);
  }
  return [...changes.values()];
}

const isGreyFile = ({ type }: Decoded) =>
  type === colourTypes.grey || type === colourTypes.greyAlpha;

function assertSameKindOfFile(input: Buffer, output: Uint8Array, options: RecolorOptions) {
  const [before, after] = [decode(input), decode(output)];
  assert.deepEqual([after.width, after.height], [before.width, before.height]);
  assert.equal(after.full, before.full);
  if (before.type === colourTypes.indexed) {
    assert.deepEqual(dataOf(output, 'IHDR'), dataOf(input, 'IHDR'));
    assert.deepEqual(inflateSync(dataOf(output, 'IDAT')), inflateSync(dataOf(input, 'IDAT')));
  }
  const isWidened = isGreyFile(before) && options.tint;
  if (!isWidened && (isGreyFile(before) || options.keepType)) {
    assert.deepEqual([after.type, after.depth], [before.type, before.depth]);
  }
  for (const type of ['gAMA', 'cHRM', 'sRGB', 'pHYs', 'tEXt', ...(isWidened ? [] : ['iCCP'])]) {
    assert.deepEqual(dataOf(output, type), dataOf(input, type), type);
  }
  const changes = changesOf(before, after);
  assert.ok(
    changes.every(([from, to]) => from[3] === to[3]),
    'alpha changed',
  );
  return { changes, full: before.full };
}

function eachSample(
  recipes: RecolorOptions[],
  check: (from: Pixel, to: Pixel, full: number) => void,
): void {
  assert.ok(paths.length > 0);
  for (const path of paths) {
    const input = readFileSync(path);
    for (const options of recipes) {
      try {
        const output = hatchery.recolor(input, options);
        const { changes, full } = assertSameKindOfFile(input, output, options);
        for (const [from, to] of changes) check(from, to, full);
      } catch (cause) {
        throw new Error(`${basename(path)} with ${JSON.stringify(options)}`, { cause });
      }
    }
  }
}

test('a turn of 0 or 360 changes no pixel of any sample', { skip }, () => {
  eachSample([{ hue: 0 }, { hue: 360, mode: 'rotate' }], (from, to) => assert.deepEqual(to, from));
});

test('replace and rotate keep the largest and smallest channel', { skip }, () => {
  const extremes = ([red, green, blue]: Pixel) =>
    [Math.min, Math.max].map((f) => f(red, green, blue));
  eachSample(
    [
      { hue: 200, mode: 'replace' },
      { seed: 'moss', mode: 'rotate', keepType: true },
    ],
    (from, to) => assert.deepEqual(extremes(to), extremes(from)),
  );
});

test('perceptual keeps Oklab lightness within 0.01', { skip }, (context) => {
  let worst = 0;
  eachSample([{ hue: 170 }, { seed: 'moss' }, { seed: 'ash', tint: true }], (from, to, full) => {
    worst = Math.max(worst, Math.abs(oklchOf(to, full).lightness - oklchOf(from, full).lightness));
    assert.ok(worst <= 0.01, `${from} became ${to}`);
  });
  context.diagnostic(`${paths.length} files; lightness moved by ${worst.toFixed(4)} at most`);
});

test('the command line and JavaScript give the same bytes', { skip }, (context) => {
  const output = join(scratchFolder(context), 'out.png');
  for (const [index, path] of paths.entries()) {
    const mode =
      (['perceptual', 'replace', 'perceptual', 'rotate'] as const)[index % 4] ?? 'rotate';
    const tint = index % 3 === 0;
    const args = ['recolor', path, '-o', output, '--seed', 'moss', '--mode', mode];
    assert.equal(hatch(tint ? [...args, '--tint'] : args).status, 0, path);
    const made = hatchery.recolor(readFileSync(path), { seed: 'moss', mode, tint });
    assert.ok(readFileSync(output).equals(made), path);
  }
});
