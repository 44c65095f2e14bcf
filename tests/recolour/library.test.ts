import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import type { RecolorOptions } from '../../web/hatchery.ts';
import { loadShipped } from '../shipped.ts';
import {
  type Chunk,
  channelsOf,
  chunksOf,
  colourTypes,
  dataOf,
  decode,
  fileOf,
  headerOf,
  hexesOf,
  oklchOf,
  pixelsOf,
  rowPng,
  stripOf,
  turnBetween,
} from './png.ts';
import { beast, blue, gold, greys } from './sprites.ts';

const hatchery = await loadShipped();
const modes = ['perceptual', 'replace', 'rotate'] as const;
const turns = Array.from({ length: 35 }, (_, index) => 10 + 10 * index);

const recoloured = (colours: string[], options: RecolorOptions) =>
  hexesOf(hatchery.recolor(stripOf(...colours), options));
const oklch = (hex = '') => oklchOf(channelsOf(hex));

test('replace gives every colour the hue, and rotate turns them, as HSV defines', () => {
  const colours = ['#ff0000', '#804020', '#2080c0'];
  const replaced = (hue: number) => recoloured(colours, { mode: 'replace', hue });
  assert.deepEqual(replaced(0), ['#ff0000', '#802020', '#c02020']);
  assert.deepEqual(replaced(210), ['#007fff', '#205080', '#2070c0']);
  const rotated = (hue: number) => recoloured(colours, { mode: 'rotate', hue });
  assert.deepEqual(rotated(120), ['#00ff00', '#208040', '#c02080']);
  assert.deepEqual(rotated(-180), ['#00ffff', '#206080', '#c06020']);
});

test('perceptual turns the hue by the angle, and gives up chroma only at the gamut', () => {
  for (const hue of turns) {
    const [muted, vivid] = recoloured(['#a08070', '#ff0000'], { hue }).map(oklch);
    assert.ok(muted && vivid);
    assert.ok(Math.abs(turnBetween(oklch('#a08070').hue + hue, muted.hue)) < 4);
    assert.ok(Math.abs(muted.chroma - oklch('#a08070').chroma) < 0.004);
    assert.ok(Math.abs(turnBetween(oklch('#ff0000').hue + hue, vivid.hue)) < 2);
    assert.ok(vivid.chroma > 0.1);
  }
});

test('gold turned blue and blue turned yellow keep their shades in order and distinct', () => {
  for (const ramp of [gold, blue]) {
    for (const hue of turns) {
      const lightnesses = recoloured(ramp, { hue }).map((hex) => oklch(hex).lightness);
      for (const [index, lightness] of lightnesses.entries()) {
        assert.ok(Math.abs(lightness - oklch(ramp[index]).lightness) < 0.01);
        assert.ok(lightness > (lightnesses[index - 1] ?? 0) + 0.05);
      }
    }
  }
});

test('shades that meet at the edge of the gamut stay distinct', () => {
  const yellows = ['#ffff00', '#ffff10', '#ffff20', '#ffff30'];
  for (const hue of turns) assert.equal(new Set(recoloured(yellows, { hue })).size, 4);
});

test('greys stay; an all-grey sprite is reported, and can be tinted', () => {
  for (const mode of modes) {
    assert.deepEqual(recoloured([...greys, ...gold], { mode, seed: 'x' }).slice(0, 6), greys);
  }
  const ghost = rowPng(colourTypes.grey, [[0], [90], [170], [255]]);
  assert.equal(hatchery.palette(ghost).allGrey, true);
  assert.equal(hatchery.palette(beast).allGrey, false);
  assert.deepEqual(Buffer.from(hatchery.recolor(ghost, { hue: 120 })), ghost);
  const [black, dark, light, white] = hexesOf(hatchery.recolor(ghost, { hue: 120, tint: true }));
  assert.deepEqual([black, white], ['#000000', '#ffffff']);
  for (const shade of [dark, light]) {
    assert.ok(Math.abs(turnBetween(oklch(shade).hue, oklch('#00ff00').hue)) < 3);
    assert.ok(oklch(shade).chroma > 0.08);
  }
});

test('a whole number of turns changes no pixel', () => {
  for (const mode of ['perceptual', 'rotate'] as const) {
    for (const hue of [0, 360, -360, 720]) {
      assert.deepEqual(hexesOf(hatchery.recolor(beast, { mode, hue })), hexesOf(beast));
    }
  }
});

test('reds on both sides of 0 are one ramp, and turn together', () => {
  // The first three straddle HSV's 0, and the others OKLCH's.
  const reds = ['#c03020', '#c02020', '#c02030', '#c04068', '#c04080'];
  assert.equal(hatchery.palette(stripOf(...reds)).ramps.length, 1);
  for (const seed of ['a', 'b', 'c', 'd']) {
    const made = recoloured(reds, { seed });
    const [first = 0, ...rest] = reds.map((red, at) =>
      turnBetween(oklch(red).hue, oklch(made[at]).hue),
    );
    for (const turn of rest) assert.ok(Math.abs(turnBetween(first, turn)) < 4);
  }
});

test('the palette lists each ramp from dark to light', () => {
  const { colours, ramps } = hatchery.palette(beast);
  assert.equal(colours, 18);
  assert.deepEqual(
    ramps.map(({ swatches }) => swatches.map(({ colour }) => colour)),
    [gold, blue, greys],
  );
  assert.deepEqual(
    ramps.map(({ pixels }) => pixels),
    [12, 6, 6],
  );
});

test('a seed gives each ramp its own hue, and numbered seeds differ clearly', () => {
  const variants = [1, 2, 3, 4, 5].map((number) => {
    const made = hexesOf(hatchery.recolor(beast, { seed: `moss-${number}` }));
    return { lead: oklch(made[2]).hue, other: oklch(made[15]).hue };
  });
  for (const [index, { lead }] of variants.entries()) {
    for (const earlier of variants.slice(0, index)) {
      assert.ok(Math.abs(turnBetween(lead, earlier.lead)) > 15);
    }
  }
  const gaps = variants.map(({ lead, other }) => Math.round(turnBetween(lead, other) / 30));
  assert.ok(new Set(gaps).size > 1);
});

test('spellings of one seed agree', () => {
  const made = (seed: string) => hatchery.recolor(beast, { seed });
  assert.deepEqual(made(' Cafe\u0301 '), made('caf\u00e9'));
  assert.notDeepEqual(made('cafe'), made('caf\u00e9'));
});

test('a locked colour or ramp stays, and the rest is as without the lock', () => {
  for (const mode of modes) {
    const made = (locks: RecolorOptions) =>
      hexesOf(hatchery.recolor(beast, { mode, seed: 'moss', ...locks }));
    const free = made({});
    assert.deepEqual(made({ lock: '#2858F0' }), free.with(15, '#2858f0'));
    assert.deepEqual(made({ lockRamp: ['#2858f0'] }), free.toSpliced(12, 6, ...blue));
  }
});

test('frames share one mapping', () => {
  const frames = [stripOf(...gold, ...gold, ...blue), stripOf(...blue)];
  const [first, second] = hatchery.recolor(frames, { seed: 'moss' }).map(hexesOf);
  assert.deepEqual(second, first?.slice(12));
});

test('no pixel lands on the colour key, and those on it stay', () => {
  for (const mode of modes) {
    const options = { mode, hue: 120 };
    const [key = ''] = recoloured(['#c04020'], options);
    const keyChunk: Chunk = ['tRNS', Buffer.from(channelsOf(key).flatMap((level) => [0, level]))];
    const keyed = rowPng(colourTypes.rgb, ['#c04020', key].map(channelsOf), keyChunk);
    const [moved = [], clear]: number[][] = pixelsOf(hatchery.recolor(keyed, options));
    assert.deepEqual([moved[3], clear?.[3]], [255, 0]);
    assert.ok(channelsOf(key).every((level, at) => Math.abs(level - (moved[at] ?? 0)) <= 2));
    if (mode !== 'perceptual') assert.ok(moved.includes(0xc0) && moved.includes(0x20));
  }
});

test('soft alpha, colour under alpha 0 and a colour profile are kept exactly', () => {
  const row = [0, 1, 2, 127, 254, 255].map((alpha) => [200, 31 + (alpha % 7), 7, alpha]);
  const pixels = Array.from({ length: 200 }, () => row).flat();
  const profile = Buffer.concat([Buffer.from('wide\0\0'), deflateSync('not inspected')]);
  const file = rowPng(colourTypes.rgba, pixels, ['iCCP', profile], ['gAMA', Buffer.alloc(4, 1)]);
  for (const keepType of [false, true]) {
    assert.deepEqual(pixelsOf(hatchery.recolor(file, { hue: 0, keepType })), pixels);
    const turned = hatchery.recolor(file, { hue: 120, mode: 'rotate', keepType });
    assert.deepEqual(
      pixelsOf(turned),
      pixels.map(([r, g, b, a]) => [b, r, g, a]),
    );
    assert.deepEqual(
      [dataOf(turned, 'iCCP'), dataOf(turned, 'gAMA')],
      [profile, Buffer.alloc(4, 1)],
    );
  }
});

test('RGBA of few colours becomes indexed if that is smaller, unless told not to', () => {
  const pixels = Array.from({ length: 8000 }, (_, at) => [((at * at) % 97) % 5, 99, 200, 255]);
  const file = rowPng(colourTypes.rgba, pixels, ['bKGD', Buffer.from([0, 1, 0, 2, 0, 3])]);
  const small = hatchery.recolor(file, { hue: 50 });
  const kept = hatchery.recolor(file, { hue: 50, keepType: true });
  assert.deepEqual(
    [decode(small).type, decode(kept).type],
    [colourTypes.indexed, colourTypes.rgba],
  );
  assert.deepEqual(pixelsOf(small), pixelsOf(kept));
  assert.deepEqual(
    chunksOf(small).map(([type]) => type),
    ['IHDR', 'PLTE', 'bKGD', 'IDAT', 'IEND'],
  );
  const background = 3 * dataOf(small, 'bKGD').readUInt8();
  assert.deepEqual([...dataOf(small, 'PLTE').subarray(background, background + 3)], [1, 2, 3]);
});

test('a scale repeats each pixel, at any depth', () => {
  const packed = fileOf([
    headerOf(3, 1, colourTypes.indexed, 2),
    ['PLTE', Buffer.from(gold.slice(0, 3).flatMap(channelsOf))],
    ['IDAT', deflateSync(Buffer.from([0, 0b10_00_01_00]))],
    ['IEND', Buffer.alloc(0)],
  ]);
  for (const file of [packed, beast]) {
    const row = hexesOf(file).flatMap((hex) => [hex, hex, hex]);
    assert.deepEqual(hexesOf(hatchery.recolor(file, { hue: 0, scale: 3 })), [
      ...row,
      ...row,
      ...row,
    ]);
  }
});

test('a bad file is refused by its cause, before memory is spent', () => {
  const [, ...body] = chunksOf(beast);
  const refusals: [Uint8Array, RegExp][] = [
    [Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16]), /is a JPEG/],
    [Buffer.from('GIF89a'), /is not a PNG/],
    [beast.subarray(0, -20), /is a truncated PNG/],
    [fileOf([headerOf(8193, 8192, colourTypes.rgb), ...body]), /8193 x 8192 px, over the limit/],
    [fileOf([headerOf(8192, 8192, colourTypes.rgb), ...body]), /is a damaged PNG/],
    [new Uint8Array(64 * 2 ** 20 + 1), /over the limit of 64 MB/],
    [rowPng(colourTypes.rgb, [[1, 2, 3]], ['acTL', Buffer.alloc(8, 1)]), /is an animated PNG/],
  ];
  const memory = hatchery.memoryBytes();
  for (const [file, cause] of refusals)
    assert.throws(() => hatchery.recolor(file, { hue: 9 }), cause);
  assert.equal(hatchery.memoryBytes(), memory);
  assert.throws(() => hatchery.recolor([beast, new Uint8Array()], { hue: 9 }), /index 1 is empty/);
});

test('bad options are refused by name', () => {
  const refusals: [unknown, RegExp][] = [
    [undefined, /takes options/],
    [{}, /a hue or a seed/],
    [{ hue: 1, seed: 'a' }, /not both/],
    [{ hue: '90' }, /hue must be a number/],
    [{ hue: Number.NaN }, /hue must be a number of degrees/],
    [{ hue: 1, mode: 'sepia' }, /"sepia"/],
    [{ hue: 1, lock: 'red' }, /#rrggbb, not "red"/],
    [{ hue: 1, lock: [7] }, /lock must be/],
    [{ hue: 1, scale: 1.5 }, /whole number/],
    [{ hue: 1, colour: 2 }, /no option "colour"/],
    [{ seed: 'x'.repeat(257) }, /256/],
  ];
  for (const [options, cause] of refusals) {
    assert.throws(() => hatchery.recolor(beast, options as RecolorOptions), cause);
  }
});
