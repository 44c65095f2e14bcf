// Each limit on input, at it and just past it, under a cap on memory and time.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import * as three from 'three';
import type { Hatchery } from '../../web/hatchery.ts';
import { program } from '../cli/hatch.ts';
import { bare, blenderModel, exported } from '../legs/models.ts';
import { type Chunk, colourTypes, dataOf, fileOf, headerOf } from '../recolour/png.ts';
import { scratchFolder } from '../scratch.ts';
import {
  assertRefusedAtOnce,
  assertWorks,
  commandLine,
  forLargestPng,
  forWork,
  library,
  limitsOf,
} from './capped.ts';

const mostBytes = 64 * 2 ** 20;
const monster = 'kind=monster&seed=gristle';

function live(hatchery: Hatchery, link: string) {
  const creature = hatchery.hatch(link);
  creature.walkTo(3, 3);
  creature.step(2);
  return { ...creature.inspect(), isFinite: creature.mesh().positions.every(Number.isFinite) };
}

function withBlocks(count: number, blockAt: (slot: number) => string): string {
  const slots = Array.from({ length: Math.max(count, 48) }, (_, slot) => slot);
  return monster + slots.map((at) => `&block.${at}=${at < count ? blockAt(at) : 'none'}`).join('');
}

const inRow = (slot: number) => `hump,0,0,${(slot - 24) / 10},0,0,0,0.5`;
const farApart = (prefab: string) => (slot: number) => {
  const across = [-5, -2, 2, 5];
  const place = [across[slot % 4], 5 * ((slot >> 4) - 1), across[(slot >> 2) % 4]];
  return `${prefab},${place},0,0,0,1.5`;
};

const linksWithin = {
  'a seed of 256 characters': '🐉'.repeat(256),
  'a link of 8,000 characters': 'seed=a&x='.padEnd(8000, 'é'),
  'one block': withBlocks(1, inRow),
  '48 blocks': withBlocks(48, inRow),
  '48 of the largest humps, far apart': withBlocks(48, farApart('hump')),
  '48 of the largest tentacles, far apart': withBlocks(48, farApart('tentacle')),
  '48 of the largest eyes, far apart': withBlocks(48, farApart('eye')),
  'no legs': `${monster}&legs.count=0`,
  '12 legs': `${monster}&legs.count=12`,
  '12 legs on one block': `${withBlocks(1, inRow)}&legs.count=12`,
};

for (const [name, link] of Object.entries(linksWithin)) {
  test(`${name} hatches`, () => {
    const native = JSON.parse(assertWorks(commandLine('.', 'inspect', link)));
    assert.deepEqual(JSON.parse(assertWorks(library('.', live, link))), {
      ...native,
      isFinite: true,
    });
  });
}

const linksPast: Record<string, [string, RegExp]> = {
  'a seed of 257 characters': ['🐉'.repeat(257), /256 characters/],
  'a link of 8,001 characters': ['seed=a&x='.padEnd(8001, 'é'), /8,000 characters/],
  'no blocks': [withBlocks(0, inRow), /at least 1 block/],
  '49 blocks': [withBlocks(49, inRow), /limit of 48/],
  '-1 legs': [`${monster}&legs.count=-1`, /0 to 12/],
  '13 legs': [`${monster}&legs.count=13`, /0 to 12/],
};

for (const [name, [link, limit]] of Object.entries(linksPast)) {
  test(`${name} is refused`, () => {
    assertRefusedAtOnce(commandLine('.', 'inspect', link), limit);
    assertRefusedAtOnce(library('.', live, link), limit);
  });
}

function sizeOf(folder: string, name: string): number[] {
  const header = dataOf(readFileSync(join(folder, name)), 'IHDR');
  return [header.readUInt32BE(0), header.readUInt32BE(4)];
}

test('a picture is written from 16 to 4,096 px a side', (t) => {
  const folder = scratchFolder(t);
  const draw = (side: number) =>
    commandLine(folder, 'png', 'smaug', '--size', `${side}`, '-o', 'out.png');
  for (const side of [15, 4097]) assertRefusedAtOnce(draw(side), /16 to 4,?096/);
  for (const side of [16, 4096]) {
    assertWorks(draw(side));
    assert.deepEqual(sizeOf(folder, 'out.png'), [side, side]);
  }
});

/** An RGBA picture whose rows are alike, of exactly `bytes` if that is given. */
function stripedPng(width: number, height: number, depth: number, bytes?: number): Buffer {
  const row = Buffer.alloc(1 + (width * depth) / 2).map((_, at) => (at * at) % 1021);
  const pixels = deflateSync(Buffer.alloc(row.length * height, row), { level: 1 });
  const chunks: Chunk[] = [headerOf(width, height, colourTypes.rgba, depth), ['IDAT', pixels]];
  const end: Chunk = ['IEND', Buffer.alloc(0)];
  const padded = (length: number) => fileOf([...chunks, ['paDd', Buffer.alloc(length)], end]);
  return bytes ? padded(bytes - padded(0).length) : fileOf([...chunks, end]);
}

function recolourings(folder: string, scale: number) {
  const recolour: Parameters<typeof library>[1] = (hatchery, times, files) => {
    const options = { hue: 40, scale: Number(times) };
    files.writeFileSync('library.png', hatchery.recolor(files.readFileSync('in.png'), options));
  };
  return [
    commandLine(folder, ...`recolor in.png -o native.png --hue 40 --scale ${scale}`.split(' ')),
    library(folder, recolour, `${scale}`),
  ];
}

function assertRecoloured(folder: string, scale: number, side: number): void {
  for (const run of recolourings(folder, scale)) assertWorks(run, forLargestPng);
  assert.deepEqual(sizeOf(folder, 'native.png'), [side, side]);
  const bytesOf = (name: string) => readFileSync(join(folder, name));
  assert.ok(bytesOf('library.png').equals(bytesOf('native.png')));
}

test('a sprite is enlarged up to 4,096 px a side', (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'in.png'), stripedPng(256, 256, 8));
  assertRecoloured(folder, 16, 4096);
  writeFileSync(join(folder, 'in.png'), stripedPng(2049, 1, 8));
  for (const run of recolourings(folder, 2)) assertRefusedAtOnce(run, /4,?096/);
});

const onBackground = (folder: string) =>
  commandLine(folder, 'png', 'smaug', '--background', 'in.png', '-o', 'out.png');

for (const depth of [8, 16]) {
  test(`a PNG of 8,192 px a side, 64 MB and ${depth} bits is read`, (t) => {
    const folder = scratchFolder(t);
    writeFileSync(join(folder, 'in.png'), stripedPng(8192, 8192, depth, mostBytes));
    assertWorks(onBackground(folder));
    assertRecoloured(folder, 1, 8192);
  });
}

test('a PNG one pixel or one byte larger is refused', (t) => {
  const folder = scratchFolder(t);
  for (const [png, limit] of [
    [stripedPng(8193, 1, 8), /8,?192/],
    [stripedPng(1, 8193, 8), /8,?192/],
    [stripedPng(1, 1, 8, mostBytes + 1), /64 MB/],
  ] as const) {
    writeFileSync(join(folder, 'in.png'), png);
    for (const run of [onBackground(folder), ...recolourings(folder, 1)])
      assertRefusedAtOnce(run, limit);
  }
});

/** Grows its last chunk, the binary one. */
function paddedGlb(glb: Buffer, bytes: number): Buffer {
  const file = Buffer.concat([glb], bytes);
  const lengthAt = 20 + glb.readUInt32LE(12);
  file.writeUInt32LE(bytes, 8);
  file.writeUInt32LE(bytes - lengthAt - 8, lengthAt);
  return file;
}

function legLoadings(folder: string, glb: Buffer) {
  writeFileSync(join(folder, 'leg.glb'), glb);
  const inspect: Parameters<typeof library>[1] = async (hatchery, link, files) => {
    const legModel = await hatchery.readLegModel(files.readFileSync('leg.glb'));
    return hatchery.hatch(link, { legModel }).inspect();
  };
  const link = `${monster}&legs.count=12`;
  return [
    commandLine(folder, 'inspect', link, '--leg-model', 'leg.glb'),
    library(folder, inspect, link),
  ];
}

test('a leg model has up to 500,000 triangles and 64 MB', async (t) => {
  const folder = scratchFolder(t);
  const tube = bare(new three.CylinderGeometry(0.2, 0.1, 1, 500, 500, true).toNonIndexed());
  const largest = paddedGlb(await exported(tube), mostBytes);
  const [native, script] = legLoadings(folder, largest).map((run) => JSON.parse(assertWorks(run)));
  assert.deepEqual(script, native);

  const oneMore = await exported(tube.add(bare(new three.CircleGeometry().setIndex([0, 1, 2]))));
  for (const run of legLoadings(folder, oneMore)) assertRefusedAtOnce(run, /500,000 triangles/);
  for (const run of legLoadings(folder, paddedGlb(blenderModel('robot'), mostBytes + 4)))
    assertRefusedAtOnce(run, /64 MB/);
});

// All of them would take hours, so this stops the run once it is under way.
test('a run has up to 100,000 cards', async (t) => {
  const folder = scratchFolder(t);
  const batchesOf = (count: number) => {
    const names = Array.from({ length: count }, (_, index) => `egg${index + 1}\n`);
    writeFileSync(join(folder, 'names.txt'), names.join(''));
    return [`cards --count ${count} -o counted`, 'cards --names names.txt -o named'].map((line) =>
      `${line} --size 16 --jobs 2`.split(' '),
    );
  };
  for (const args of batchesOf(100_001))
    assertRefusedAtOnce(commandLine(folder, ...args), /100,?000/);
  for (const args of batchesOf(100_000)) {
    const options = { cwd: folder, stdio: 'ignore' } as const;
    const run = spawn('prlimit', [...limitsOf(forWork), program, ...args], options);
    const ended = once(run, 'exit');
    const tenth = join(folder, args[args.indexOf('-o') + 1] as string, 'egg10.png');
    while (!existsSync(tenth) && (run.exitCode ?? run.signalCode) === null) await setTimeout(50);
    run.kill();
    await ended;
    assert.ok(existsSync(tenth), args.join(' '));
  }
});
