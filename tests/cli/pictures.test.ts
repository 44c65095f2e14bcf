import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { scratchFolder } from '../scratch.ts';
import { assertRefused, draw, flatPng, hatch, program } from './hatch.ts';

const small = ['--size', '48'];
const smallFull = [...small, '--framing', 'full'];

function pixels({ data }: PNG): string[] {
  return data.toString('hex').match(/.{8}/g) ?? [];
}

test('png draws the same opaque, detailed 160 px card each time', (context) => {
  const picture = draw(context, 'png', 'smaug');
  assert.deepEqual([picture.width, picture.height], [160, 160]);
  assert.ok(pixels(picture).every((pixel) => pixel.endsWith('ff')));
  assert.ok(new Set(pixels(picture)).size > 1000);
  assert.ok(draw(context, 'png', '?seed=Smaug&v=1').data.equals(picture.data));
});

test('the seed and each camera option change the picture', (context) => {
  const variants = [
    ['a'],
    ['b'],
    ['a', '--framing', 'full'],
    ['a', '--yaw', '-40'],
    ['a', '--pitch', '30'],
  ];
  const pictures = variants.map((args) => pixels(draw(context, 'png', ...args, ...small)).join());
  assert.equal(new Set(pictures).size, variants.length);
});

test('a background shows exactly wherever the creature is not', (context) => {
  const file = join(scratchFolder(context), 'backdrop.png');
  writeFileSync(file, flatPng(5, 3, '20c060ff'));
  const on = (background: string) =>
    pixels(draw(context, 'png', 'smaug', ...smallFull, '--background', background));

  const clear = on('transparent');
  assert.match(clear[0] ?? '', /00$/);
  assert.ok(clear.some((pixel) => pixel.endsWith('ff')));
  assert.equal(on('#FF8001')[0], 'ff8001ff');
  assert.equal(on(file)[0], '20c060ff');
});

test('a picture may be oblong, however its size is typed', (context) => {
  for (const size of ['30x42', '30 X 42', '30×42']) {
    const { width, height } = draw(context, 'png', 'a', '--size', size);
    assert.deepEqual([width, height], [30, 42]);
  }
});

test('a clear picture has no fringe: laid on a colour, it is the picture on that colour', (context) => {
  const on = (background: string) =>
    draw(context, 'png', 'a', ...smallFull, '--background', background).data;
  const [clear, white] = [on('transparent'), on('#ffffff')];
  let edges = 0;
  for (let at = 0; at < clear.length; at += 4) {
    const alpha = clear.readUInt8(at + 3) / 255;
    for (const channel of [at, at + 1, at + 2]) {
      const laid = clear.readUInt8(channel) * alpha + 255 * (1 - alpha);
      assert.ok(Math.abs(laid - white.readUInt8(channel)) < 2);
    }
    // A game's filtering mixes in the clear pixel beside an edge, so that must not be black.
    if (alpha > 0 || !clear[at + 7]) continue;
    assert.notEqual(clear.readUIntBE(at, 3), 0);
    edges++;
  }
  assert.ok(edges > 20);
});

test('a token is a disc with a soft edge', (context) => {
  const alphas = pixels(draw(context, 'png', 'a', '--token', ...small)).map((pixel) =>
    Number.parseInt(pixel.slice(6), 16),
  );
  for (const [at, alpha] of alphas.entries()) {
    const radius = Math.hypot((at % 48) - 23.5, Math.floor(at / 48) - 23.5);
    if (Math.abs(radius - 23.7) > 0.7) assert.equal(alpha, radius < 23.7 ? 255 : 0);
  }
  assert.ok(new Set(alphas).size > 5);
});

test('sheet lays out a labelled cell for each seed', (context) => {
  const sheet = (columns: string) =>
    draw(context, 'sheet', '--count', '4', '--columns', columns, ...small);
  const row = sheet('4');
  const square = sheet('2');
  assert.ok(row.width >= 4 * 48 && row.height > 48 && row.height < 2 * 48);
  assert.ok(square.width >= 2 * 48 && square.width < 3 * 48 && square.height > 2 * 48);
});

test('bad input is refused and leaves the folder as it was', (context) => {
  const folder = scratchFolder(context);
  writeFileSync(join(folder, 'out.png'), 'earlier');
  writeFileSync(join(folder, 'photo.png'), Buffer.from('ffd8ffe000104a464946', 'hex'));
  writeFileSync(join(folder, 'cut.png'), flatPng(9, 9, '000000ff').subarray(0, 50));
  writeFileSync(join(folder, 'wide.png'), flatPng(8193, 1, '000000ff'));
  const before = readdirSync(folder);
  const refused = (args: string, cause: RegExp) => assertRefused(args.split(' '), cause, folder);

  refused('png a', /--output/);
  refused('png a -o out.png --size 15', /16 to 4096/);
  refused('png a -o out.png --size 4097', /16 to 4096/);
  refused('png a -o out.png --size big', /big/);
  refused('png a -o out.png --size 100x4097', /16 to 4096/);
  refused('png a -o out.png --size 20x20x20', /750x1050/);
  refused('png a -o out.png --yaw nan', /--yaw/);
  refused('png a -o out.png --framing wide', /wide/);
  refused('png a -o out.png --background #12345', /#rrggbb/);
  refused('png a -o out.png --background missing.png', /cannot read missing\.png/);
  refused('png a -o out.png --background photo.png', /photo\.png is a JPEG/);
  refused('png a -o out.png --background cut.png', /truncated/);
  refused('png a -o out.png --background wide.png', /8192/);
  refused('png a -o missing/out.png', /cannot write missing\/out\.png/);
  refused('png a -o out.png/out.png', /cannot write/);
  refused('png a -o .', /cannot write/);
  refused('sheet -o out.png --count 0', /--count/);
  refused('sheet -o out.png --count 10000', /4,?096/);
  refused('sheet -o out.png --kind unicorn', /unicorn/);
  refused('sheet -o out.png --set head.nothing=1', /head\.nothing/);

  assert.deepEqual(readdirSync(folder), before);
  assert.equal(readFileSync(join(folder, 'out.png'), 'utf8'), 'earlier');
});

test('a write that fails half way leaves the earlier file', (context) => {
  const cwd = scratchFolder(context);
  writeFileSync(join(cwd, 'out.png'), 'earlier');
  const { status, stderr } = spawnSync(
    'bash',
    ['-c', 'ulimit -f 1; "$0" png a -o out.png', program],
    {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, MESA_SHADER_CACHE_DISABLE: 'true' },
    },
  );
  assert.equal(status, 1);
  assert.match(stderr, /cannot write out\.png/);
  assert.deepEqual(readdirSync(cwd), ['out.png']);
  assert.equal(readFileSync(join(cwd, 'out.png'), 'utf8'), 'earlier');
});

test('-o writes through a symbolic link, and into a pipe', (context) => {
  const cwd = scratchFolder(context);
  writeFileSync(join(cwd, 'real.png'), 'earlier');
  symlinkSync('real.png', join(cwd, 'link.png'));
  assert.equal(hatch(['png', 'a', '--size', '16', '-o', 'link.png'], cwd).status, 0);
  assert.ok(lstatSync(join(cwd, 'link.png')).isSymbolicLink());

  const piped = spawnSync('bash', ['-c', '"$0" png a --size 16 -o >(cat)', program], { cwd });
  assert.equal(PNG.sync.read(piped.stdout).width, 16);
  assert.ok(piped.stdout.equals(readFileSync(join(cwd, 'real.png'))));
});
