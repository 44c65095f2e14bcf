import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import type { PNG } from 'pngjs';
import { scratchFolder } from '../scratch.ts';
import { type Box, difference, playGif, type SheetData } from './animation.ts';
import { pictureAt } from './cards.ts';
import { assertRefused, hatch } from './hatch.ts';

const wideWings = '?seed=smaug&body.archetype=wyvern';
const monster = '?kind=monster&seed=gristle';

function run(context: TestContext, output: string, command: string): string {
  const folder = scratchFolder(context);
  const { status, stderr } = hatch([...command.split(' '), '-o', output], folder);
  assert.equal(status, 0, stderr);
  return folder;
}

function gifOf(context: TestContext, options: string) {
  return playGif(readFileSync(join(run(context, 'a.gif', `gif ${options}`), 'a.gif')));
}

function sheetOf(context: TestContext, options: string) {
  const folder = run(context, 'a.png', `sprites ${options}`);
  const data: SheetData = JSON.parse(readFileSync(join(folder, 'a.json'), 'utf8'));
  return { data, picture: pictureAt(folder, data.meta.image) };
}

function shownIn(picture: PNG, { x, y, w, h }: Box): [x: number, y: number][] {
  const places = Array.from({ length: w * h }, (_, at): [number, number] => [
    at % w,
    Math.floor(at / w),
  ]);
  return places.filter(
    ([across, down]) => picture.data[((y + down) * picture.width + x + across) * 4 + 3],
  );
}

const alphasOf = (rgba: Uint8Array) => rgba.filter((_, at) => at % 4 === 3);

test('a 2 s loop at 60 frames a second has no delay under 20 ms, and no seam', (context) => {
  const { frames, loops } = gifOf(
    context,
    `${wideWings} --seconds 2 --fps 60 --size 32 --background transparent`,
  );
  const delays = frames.map((frame) => frame.delayMs);
  assert.equal(loops, 0);
  assert.equal(Math.min(...delays), 20);
  assert.equal(
    delays.reduce((sum, delay) => sum + delay),
    2000,
  );
  const [seam = 0, ...steps] = frames.map(({ rgba }, at) =>
    difference(rgba, frames.at(at - 1)?.rgba ?? rgba),
  );
  assert.ok(Math.min(...steps) > 0 && seam <= Math.max(...steps), `a seam of ${seam}`);

  // Each moment is as it is when drawn with no others before it.
  const sparse = gifOf(
    context,
    `${wideWings} --seconds 2 --frames 2 --size 32 --background transparent`,
  );
  assert.deepEqual(
    alphasOf(frames[50]?.rgba as Uint8Array),
    alphasOf(sparse.frames[1]?.rgba as Uint8Array),
  );
  const covered = frames.map(({ rgba }) => alphasOf(rgba).filter(Boolean).length);
  assert.ok(
    covered.some((count, at) => count < (covered[at - 1] ?? 0)),
    'trails would only grow',
  );
});

test('a GIF has the true colours, its exact background and its length', (context) => {
  // Whole hundredths of a second, so that the GIF and the sheet show the same moments.
  const options = `${monster} --clip move --seconds 0.99 --frames 3 --size 120x90 --background #f3e6cc`;
  const { frames, width, height } = gifOf(context, `${options} --directions 4 --no-effects`);
  assert.deepEqual([width, height], [240, 180]);
  assert.deepEqual(
    frames.map((frame) => frame.delayMs),
    [330, 330, 330],
  );
  const last = frames[2]?.rgba as Uint8Array;
  assert.deepEqual([...last.subarray(0, 4)], [0xf3, 0xe6, 0xcc, 255]);

  const { data, picture } = sheetOf(context, `${options} --directions 4`);
  const { x, y } = data.frames[2]?.frame ?? assert.fail();
  const cell = (rgba: Uint8Array, stride: number, start: number) =>
    Uint8Array.from(
      { length: 120 * 90 * 4 },
      (_, at) => rgba[(start + Math.floor(at / 480) * stride) * 4 + (at % 480)] ?? 0,
    );
  const gap = difference(
    cell(last, width, 0),
    cell(picture.data, picture.width, y * picture.width + x),
  );
  assert.ok(gap < 1.5, `${gap} of 255`);
});

test('wide wings get equal cells, one pivot and padding, and nothing is clipped', (context) => {
  const { data, picture } = sheetOf(
    context,
    `${wideWings} --clip idle,move --directions 8 --frames 3 --size 56x40`,
  );
  const { frames, meta } = data;
  assert.deepEqual(meta.size, { w: picture.width, h: picture.height });
  const ways = ['s', 'sw', 'w', 'nw', 'n', 'ne', 'e', 'se'];
  assert.deepEqual(
    meta.frameTags.map(({ name, from, to }) => [name, from, to]),
    ['idle', 'fly']
      .flatMap((clip) => ways.map((way) => `${clip}_${way}`))
      .map((name, at) => [name, 3 * at, 3 * at + 2]),
  );

  const shown = frames.map(({ frame }) => shownIn(picture, frame));
  for (const [index, { frame, duration }] of frames.entries()) {
    assert.deepEqual([frame.w, frame.h], [56, 40]);
    assert.ok(duration > 0 && (shown[index]?.length ?? 0) > 20);
    const padded = { x: frame.x - 2, y: frame.y - 2, w: frame.w + 4, h: frame.h + 4 };
    assert.equal(shownIn(picture, padded).length, shown[index]?.length);
  }
  const [xs, ys] = [shown.flat().map(([x]) => x), shown.flat().map(([, y]) => y)];
  const margins = [Math.min(...xs), 55 - Math.max(...xs), Math.min(...ys), 39 - Math.max(...ys)];
  assert.ok(Math.min(...margins) >= 1 && Math.min(...margins) <= 4, `margins of ${margins}`);

  // West is the mirror image of east about the pivot, since it flies symmetrically.
  const pivot = meta.slices[0]?.keys[0]?.pivot.x ?? 0;
  const middleOf = (frame: number) =>
    (shown[frame] ?? []).reduce((sum, [x], _, all) => sum + (x + 0.5) / all.length, 0);
  assert.ok(Math.abs((middleOf(24 + 6) + middleOf(24 + 18)) / 2 - pivot) < 1);
});

test('pixel art has hard edges, one small palette and a closed dark outline', (context) => {
  const { picture } = sheetOf(context, `${monster} --clip attack --frames 3 --size 48 --colors 9`);
  const pixels = picture.data.toString('hex').match(/.{8}/g) ?? [];
  const isClear = (at: number) => pixels[at] === '00000000';
  const colours = new Set(pixels.filter((_, at) => !isClear(at)));
  assert.ok(colours.size >= 7 && colours.size <= 9, `${colours.size} colours`);
  for (const colour of colours) assert.match(colour, /ff$/);
  const edge = pixels.filter(
    (_, at) =>
      !isClear(at) && [1, -1, picture.width, -picture.width].some((way) => isClear(at + way)),
  );
  assert.equal(new Set(edge).size, 1);
  assert.match(edge[0] ?? '', /^([0-2].){3}ff$/);

  const large = gifOf(
    context,
    `${monster} --seconds 1.01 --frames 3 --size 24 --pixel-art --scale 3`,
  );
  assert.deepEqual(
    large.frames.map((frame) => frame.delayMs),
    [330, 340, 340],
  );
  assert.equal(large.width, 72);
  assert.deepEqual(
    large.frames[0]?.rgba.slice(72 * 4 * 36, 72 * 4 * 37),
    large.frames[0]?.rgba.slice(72 * 4 * 38, 72 * 4 * 39),
  );
});

test('impossible animations are refused by name', (context) => {
  const folder = scratchFolder(context);
  const refused = (args: string, cause: RegExp) => assertRefused(args.split(' '), cause, folder);
  refused('gif a -o a.gif --clip dance', /dance.*idle|idle.*dance/);
  refused('gif a -o a.gif --clip all', /one clip/);
  refused('gif a -o a.gif --directions 2', /--directions/);
  refused('gif a -o a.gif --directions 4 --framing portrait', /one direction/);
  refused('gif a -o a.gif --seconds 0.01', /0\.2 to 30/);
  refused('gif a -o a.gif --size 2000 --directions 8', /4096/);
  refused('sprites a -o a.json', /\.png/);
  refused('sprites a -o a.png --size 600 --pixel-art', /512/);
  refused('sprites a -o a.png --size 300 --clip all --directions 8', /4096/);
  assert.deepEqual(readdirSync(folder), []);
});
