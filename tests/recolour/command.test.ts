import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { assertRefused, hatch } from '../cli/hatch.ts';
import { scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';
import { hexesOf, stripOf } from './png.ts';
import { beast, blue, greys } from './sprites.ts';

const hatchery = await loadShipped();
const frame = stripOf(...blue);

function workspace(context: TestContext) {
  const folder = scratchFolder(context);
  writeFileSync(join(folder, 'beast.png'), beast);
  writeFileSync(join(folder, 'frame.png'), frame);
  return {
    folder,
    run(line: string) {
      const result = hatch(['recolor', ...line.split(' ')], folder);
      assert.equal(result.status, 0, result.stderr);
      return result;
    },
    read: (name: string) => new Uint8Array(readFileSync(join(folder, name))),
  };
}

test('every option gives the bytes that JavaScript gives', (context) => {
  const { run, read } = workspace(context);
  run('--lock #804000 --lock-ramp #2858f0 beast.png -o a.png --hue -75.5');
  const locks = { lock: '#804000', lockRamp: '#2858f0' };
  assert.deepEqual(read('a.png'), hatchery.recolor(beast, { hue: -75.5, ...locks }));
  run('beast.png -o b.png --seed 竜 --shift 20 --tint --scale 9 --keep-type --mode rotate');
  const options = { seed: '竜', shift: 20, tint: true, scale: 9, keepType: true };
  assert.deepEqual(read('b.png'), hatchery.recolor(beast, { ...options, mode: 'rotate' }));
});

test('a count fills a folder, and several inputs share each mapping', (context) => {
  const { folder, run, read } = workspace(context);
  run('beast.png frame.png -o out/set --seed moss --count 10');
  assert.equal(readdirSync(join(folder, 'out/set')).length, 20);
  assert.deepEqual(
    [read('out/set/beast-03.png'), read('out/set/frame-03.png')],
    hatchery.recolor([beast, frame], { seed: 'moss-3' }),
  );
  run('beast.png -o wheel --hue 10 --count 4');
  assert.deepEqual(read('wheel/beast-2.png'), hatchery.recolor(beast, { hue: 100 }));
});

test('--palette prints the analysis', (context) => {
  const { stdout } = workspace(context).run('beast.png --palette');
  assert.deepEqual(JSON.parse(stdout), hatchery.palette(beast));
});

test('an all-grey sprite and a lock that matches nothing are explained', (context) => {
  const { folder, run, read } = workspace(context);
  writeFileSync(join(folder, 'grey.png'), stripOf(...greys));
  assert.match(run('grey.png -o out.png --hue 90').stderr, /all grey.*--tint/);
  assert.deepEqual(hexesOf(read('out.png')), greys);
  assert.equal(run('grey.png -o out.png --hue 90 --tint').stderr, '');
  assert.match(run('beast.png -o out.png --hue 90 --lock #123456').stderr, /no pixel is #123456/);
});

test('bad input is refused, and nothing is written', (context) => {
  const { folder, read } = workspace(context);
  writeFileSync(join(folder, 'photo.png'), Buffer.from([0xff, 0xd8, 0xff, 0xe0]));
  writeFileSync(join(folder, 'cut.png'), beast.subarray(0, 60));
  writeFileSync(join(folder, 'huge.png'), beast);
  truncateSync(join(folder, 'huge.png'), 65 * 2 ** 20);
  mkdirSync(join(folder, 'other'));
  writeFileSync(join(folder, 'other/beast.png'), frame);
  const before = readdirSync(folder);
  const refusals: [string, RegExp][] = [
    ['beast.png photo.png -o out --hue 9', /photo.png is a JPEG/],
    ['cut.png -o beast.png --hue 9', /cut.png is a truncated PNG/],
    ['huge.png -o out.png --hue 9', /over the limit of 64 MB/],
    ['missing.png -o out.png --hue 9', /cannot read missing.png/],
    ['beast.png --hue 9', /-o/],
    ['beast.png -o out.png', /a hue or a seed/],
    ['beast.png -o out.png --hue 9 --seed a', /not both/],
    ['beast.png -o out.png --hue nan', /number of degrees/],
    ['beast.png -o out.png --hue 9 --lock #12345', /#rrggbb/],
    ['beast.png -o out --seed a --count 0', /--count/],
    ['beast.png frame.png -o . --hue 9', /is an input/],
    ['beast.png other/beast.png -o out --hue 9', /both become/],
    ['beast.png frame.png -o cut.png --hue 9', /cannot make the folder/],
  ];
  for (const [line, cause] of refusals)
    assertRefused(['recolor', ...line.split(' ')], cause, folder);
  assert.deepEqual(readdirSync(folder), before);
  assert.ok(beast.equals(read('beast.png')));
});
