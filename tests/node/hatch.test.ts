import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { json } from '../cli/hatch.ts';
import { repository, scratchFolder } from '../scratch.ts';
import { loadShipped } from '../shipped.ts';

const hatchery = await loadShipped();
const card = { detail: 'card' } as const;

function genesOf(link: string) {
  const creature = hatchery.hatch(link, card);
  const genes = creature.genes();
  creature.delete();
  return genes;
}

test('genes and inspect give what the command line prints, at any detail', () => {
  for (const link of ['seed=E%CC%81+%E7%AB%9C&body.bulk=0.5', 'kind=monster&seed=gristle']) {
    const creature = hatchery.hatch(link, card);
    assert.deepEqual(creature.genes(), json('genes', link));
    assert.deepEqual(creature.inspect(), json('inspect', link));
    creature.delete();
  }
});

test('any seed survives its link, as the platform reads and writes queries', () => {
  for (const seed of ['竜', '🐉', 'a+b&c#d 100%', '<b>x</b>', 'nul\0"\\']) {
    const genes = genesOf(seed);
    assert.equal(genes.seed, seed);
    assert.equal(new URL(genes.link, 'http://localhost/').searchParams.get('seed'), seed);
    assert.deepEqual(genesOf(new URLSearchParams({ seed }).toString()), genes);
  }
});

test('spellings of one seed agree', () => {
  assert.deepEqual(genesOf(' Smaug '), genesOf('smaug'));
  assert.deepEqual(genesOf('e\u0301'), genesOf('\u00e9'));
  assert.equal(genesOf('half \ud83d').seed, 'half \ufffd');
});

test('mesh is a copy with the triangles that inspect counts, and step moves it', () => {
  const creature = hatchery.hatch('smaug');
  const before = creature.mesh();
  const kept = before.positions.slice();
  assert.equal(before.indices.length, 3 * creature.inspect().triangles);
  assert.ok(before.indices.every((index) => index < before.positions.length / 3));
  creature.step(1);
  const after = creature.mesh();
  assert.ok(after.positions.every(Number.isFinite));
  assert.notDeepEqual(after.positions, kept);
  creature.delete();
  hatchery.hatch('other', card).delete();
  assert.deepEqual(before.positions, kept);
});

test('step advances all the time given, however it is divided', () => {
  const [whole, divided] = [1, 64].map((parts) => {
    const creature = hatchery.hatch('smaug', card);
    for (let part = 0; part < parts; part++) creature.step(2 / parts);
    const { positions } = creature.mesh();
    creature.delete();
    return positions;
  });
  assert.deepEqual(whole, divided);
});

test('bad input throws an Error that names the cause, and harms nothing', () => {
  const expected = genesOf('smaug');
  const cases: [unknown, unknown, RegExp][] = [
    ['seed=a&body.nose=1', card, /no gene "body.nose"/],
    ['seed=a&body.bulk=2', card, /body.bulk must be from -1 to 1/],
    ['seed=a&v=2', card, /v=2 is newer/],
    ['kind=cat&seed=a', card, /kind must be .*"cat"/],
    ['x'.repeat(257), card, /limit of 256/],
    [`seed=a&x=${'x'.repeat(8000)}`, card, /limit of 8,000/],
    ['', card, /seed is empty/],
    [42, card, /string, not 42/],
    ['a', 'card', /options as an object/],
    ['a', { detail: 'huge' }, /detail must be .*"huge"/],
    ['a', { ...card, onStep: () => assert.fail('mine') }, /mine/],
  ];
  for (const [link, options, message] of cases) {
    assert.throws(() => hatchery.hatch(link as never, options as never), { message });
  }
  const creature = hatchery.hatch('smaug', card);
  for (const seconds of [Number.NaN, -1, Infinity, '1', undefined]) {
    assert.throws(() => creature.step(seconds as never), /step takes 0 to 3600 seconds/);
  }
  assert.deepEqual(creature.genes(), expected);
  creature.delete();
});

test('a deleted creature says so, and may be deleted again', () => {
  const creature = hatchery.hatch('smaug', card);
  creature.delete();
  for (const use of [creature.genes, creature.inspect, creature.mesh, () => creature.step(1)]) {
    assert.throws(use, /this creature has been deleted/);
  }
  creature.delete();
});

test('delete gives the memory back', async () => {
  const own = await loadShipped();
  const cycle = (count: number) => {
    for (let index = 0; index < count; index++) own.hatch('smaug', card).delete();
    return own.memoryBytes();
  };
  assert.equal(cycle(3), cycle(15));
});

test("the manual's examples pass the shipped types, and the first runs", (context) => {
  const folder = scratchFolder(context);
  symlinkSync(join(repository, 'dist'), join(folder, 'dist'));
  const manual = readFileSync(join(repository, 'docs/javascript.md'), 'utf8');
  const files = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => {
    writeFileSync(join(folder, `${index}.mts`), code as string);
    return `${index}.mts`;
  });
  const run = (program: string, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
    assert.equal(status, 0, stdout + stderr);
  };
  const tsc = join(repository, 'node_modules/.bin/tsc');
  run(tsc, '--strict', '--noEmit', '--module', 'preserve', '--target', 'es2022', ...files);
  run(process.execPath, '0.mts');
});
