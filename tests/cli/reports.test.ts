import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadShipped } from '../shipped.ts';
import { assertRefused, hatch, json } from './hatch.ts';

test('genes names the creature and gives a link that brings it back', () => {
  const report = json('genes', 'smaug');
  assert.equal(report.link, '?seed=smaug&v=1');
  assert.equal(report.kind, 'dragon');
  assert.match(report.name, /\p{L}/u);
  assert.ok(Object.keys(report.traits).length > 0);
  assert.ok(Object.keys(report.genes).every((name) => /^\w+\.[\w.-]+$/.test(name)));
  assert.deepEqual(json('genes', `https://example.com/${report.link}.`), report);
});

test('any text is a seed, and survives its link', () => {
  for (const seed of [
    '竜',
    '🐉',
    'a+b&c#d 100%',
    '<b>x</b>',
    'a"b\\c\u0001d',
    'png',
    '-x',
    '[a,b]',
  ]) {
    const report = json('genes', '--', seed);
    assert.equal(report.seed, seed);
    assert.deepEqual(json('genes', report.link), report);
  }
});

test('spellings of one seed agree', () => {
  assert.deepEqual(json('genes', ' Smaug '), json('genes', 'smaug'));
  assert.deepEqual(json('genes', 'e\u0301'), json('genes', '\u00e9'));
});

test('--set edits a gene as a link does', () => {
  const [, [name = ''] = []] = Object.entries(json('genes', 'smaug').genes);
  const report = json('genes', '--set', `${name}=1`, '--set', `${name}=-1`, 'smaug');
  assert.equal(report.genes[name], -1);
  assert.deepEqual(report, json('genes', `seed=smaug&${name}=-1`));
});

test('the reports are those of the JavaScript library', async () => {
  const creature = (await loadShipped()).hatch('Smaug');
  assert.deepEqual(json('genes', 'Smaug'), creature.genes());
  assert.deepEqual(json('inspect', 'Smaug'), creature.inspect());
  assert.equal(creature.inspect().triangles, creature.mesh().indices.length / 3);
});

test('the hash tells creatures apart', () => {
  const { hash } = json('inspect', 'one');
  assert.match(hash, /^[0-9a-f]{16}$/);
  assert.notEqual(json('inspect', 'two').hash, hash);
});

test('bad input exits 2 with one line that names the cause', () => {
  assertRefused([], /give a command/);
  assertRefused(['paint'], /paint/);
  assertRefused(['genes'], /CREATURE/);
  assertRefused(['genes', 'two', 'words\nmore'], /words/);
  assertRefused(['genes', ''], /empty/);
  assertRefused(['genes', 'x'.repeat(257)], /256/);
  assertRefused(['genes', `seed=a&x=${'x'.repeat(8000)}`], /8,000/);
  assertRefused(['genes', 'seed=a&kind=unicorn'], /unicorn/);
  assertRefused(['genes', 'seed=a&v=99'], /v=99/);
  assertRefused(['inspect', 'seed=a&head.nothing=1'], /head\.nothing/);
  assertRefused(['genes', 'a', '--set', 'nothing.here=1'], /nothing\.here/);
  assertRefused(['genes', 'a', '--set', 'seed=b'], /no gene/);
  assertRefused(['genes', 'a', '--set', 'head'], /GENE=VALUE/);
  assertRefused(['genes', 'dragon.png'], /cannot read dragon\.png/);
});

test('--help lists the commands, and each command its options', () => {
  const { status, stdout } = hatch(['--help']);
  assert.equal(status, 0);
  for (const command of ['png', 'sheet', 'genes', 'inspect']) assert.ok(stdout.includes(command));
  assert.match(hatch(['sheet', '--help']).stdout, /--columns/);
});
