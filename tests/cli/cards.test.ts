import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../scratch.ts';
import { cards, contentsOf, pictureAt, tiny } from './cards.ts';
import { assertRefused, draw, flatPng, json } from './hatch.ts';

test('each card is what png draws, and its row is what genes says', (context) => {
  const folder = scratchFolder(context);
  for (const kind of ['dragon', 'monster']) {
    const rows = cards(join(folder, kind), '--kind', kind, '--count', '3', '--jobs', '1');
    assert.deepEqual(
      rows.map((row) => row.file),
      ['egg1.png', 'egg2.png', 'egg3.png'],
    );
    // The last has been drawn by a renderer that drew others first.
    const { file = '', link = '', ...row } = rows[2] ?? {};
    assert.ok(pictureAt(folder, kind, file).data.equals(draw(context, 'png', link).data));
    const { seed, name, description, traits } = json('genes', link);
    assert.partialDeepStrictEqual(row, { seed, name, description, ...traits });
    assert.ok(row.traits?.includes(`speed: ${traits.speed}`));
  }
});

test('each seed takes one of a folder of backgrounds, as it does in png', (context) => {
  const folder = scratchFolder(context);
  const scenes = join(folder, 'scenes');
  mkdirSync(scenes);
  writeFileSync(join(scenes, 'red.png'), flatPng(3, 2, 'ff0000ff'));
  writeFileSync(join(scenes, 'BLUE.PNG'), flatPng(40, 90, '0000ffff'));
  writeFileSync(join(scenes, '._red.png'), 'what macOS leaves');
  writeFileSync(join(scenes, 'credits.txt'), 'me');
  const options = ['--size', '30x42', '--framing', 'full', '--background', scenes];
  const rows = cards(join(folder, 'out'), '--count', '6', ...options);
  const pictures = rows.map(({ file = '' }) => pictureAt(folder, 'out', file));
  const corners = new Set(pictures.map(({ data }) => data.toString('hex', 0, 4)));
  assert.deepEqual([...corners].sort(), ['0000ffff', 'ff0000ff']);
  assert.deepEqual([pictures[4]?.width, pictures[4]?.height], [30, 42]);
  assert.ok(pictures[4]?.data.equals(draw(context, 'png', 'egg5', ...options).data));
});

test('--where picks seeds by their genes, and --set edits them', (context) => {
  const folder = scratchFolder(context);
  const theme = [
    '--where',
    'body.archetype=wyvern',
    '--where',
    'body.bulk=0.3..1',
    '--set',
    'body.age=1',
  ];
  writeFileSync(join(folder, 'names.txt'), 'Ember Queen\nBog Lurker\n');
  const rows = [
    ...cards(join(folder, 'a'), '--count', '2', ...theme, ...tiny),
    ...cards(join(folder, 'b'), '--names', join(folder, 'names.txt'), ...theme, ...tiny),
  ];
  assert.equal(new Set(rows.map((row) => row.seed)).size, 4);
  assert.equal(rows[2]?.file, 'ember_queen.png');
  for (const { link = '' } of rows) {
    assert.match(link, /^\?seed=[^&]+&body\.age=1&v=1$/);
    const { genes } = json('genes', link);
    assert.equal(genes['body.archetype'], 'wyvern');
    assert.ok(genes['body.bulk'] >= 0.3);
  }
});

test('a names file gives the same cards however it was saved', (context) => {
  const folder = scratchFolder(context);
  const deal = (name: string, text: string) => {
    writeFileSync(join(folder, `${name}.txt`), text);
    cards(join(folder, name), '--names', join(folder, `${name}.txt`), ...tiny);
    return contentsOf(join(folder, name));
  };
  const clean = deal('clean', 'Ember Queen\n竜王\nFée\n');
  assert.equal(Object.keys(clean).length, 4);
  const untidy = '\ufeff  Ember \u00a0Queen\t\r\n\r\n \r\n\u3000竜王\u200b\rFe\u0301e';
  assert.deepEqual(deal('untidy', untidy), clean);
  assert.ok(clean['cards.csv']?.toString().startsWith('\ufeff'), 'so that Excel reads UTF-8');
  assert.ok(
    pictureAt(folder, 'clean/ember_queen.png').data.equals(
      draw(context, 'png', 'Ember Queen', ...tiny).data,
    ),
  );
});

test('awkward names stay in the folder, apart, and as text', (context) => {
  const folder = scratchFolder(context);
  const names = ['../x', 'CON', '=1+1', '@a', 'a, "b"', 'a: b?', 'a b', 'A B', '-rf', 'cards.csv'];
  writeFileSync(join(folder, 'names.txt'), names.join('\n'));
  const rows = cards(join(folder, 'out'), '--names', join(folder, 'names.txt'), ...tiny);

  assert.deepEqual(readdirSync(folder).sort(), ['names.txt', 'out']);
  const files = rows.map(({ file = '' }) => file);
  assert.deepEqual(readdirSync(join(folder, 'out')).sort(), [...files, 'cards.csv'].sort());
  assert.equal(new Set(files).size, names.length);
  for (const file of files) assert.match(file, /^(?!con\.)[a-z0-9][a-z0-9_~.-]*\.png$/);
  for (const cell of rows.flatMap(Object.values)) assert.doesNotMatch(cell, /^[=+\-@]/);
  assert.deepEqual(
    rows.map(({ link }) => new URLSearchParams(link).get('seed')),
    names.map((name) => name.toLowerCase()),
  );
  assert.equal(rows[4]?.line, 'a, "b"');
});

test('bad input is refused before any folder is made', (context) => {
  const folder = scratchFolder(context);
  const files = {
    'latin.txt': Buffer.from('Bog\r\n\r\nF\xe9e\r\n', 'latin1'),
    'wide.txt': Buffer.from('\ufeffBog\n', 'utf16le'),
    'bare.txt': Buffer.from('Bog\n', 'utf16le'),
    'blank.txt': '\ufeff\r\n \n',
    'long.txt': 'a'.repeat(257),
    'many.txt': 'a\n'.repeat(100_001),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const refused = (args: string, cause: RegExp) =>
    assertRefused(['cards', '-o', 'out', ...args.split(' ')], cause, folder);

  refused('--names latin.txt', /latin\.txt is not UTF-8 at line 3/);
  refused('--names wide.txt', /UTF-16/);
  refused('--names bare.txt', /not UTF-8/);
  refused('--names blank.txt', /no names/);
  refused('--names long.txt', /256 characters/);
  refused('--names many.txt', /100,000/);
  refused('--names missing.txt', /cannot read/);
  refused('--size 16', /--count or --names/);
  refused('--count 1 --names blank.txt', /--count or --names/);
  refused('--count 100001', /100000/);
  refused('--count 1 --where head.nothing=1', /head\.nothing/);
  refused('--count 1 --where body.archetype=duck', /wyvern/);
  refused('--count 1 --where body.age=0 --set body.age=1', /none of 20,000 seeds/);
  refused('--count 1 --background .', /no PNG/);
  refused('--count 1 --background long.txt', /not a PNG/);
  refused('--count 1 --size 30x40 --token', /round/);
  assert.deepEqual(readdirSync(folder).sort(), Object.keys(files).sort());
});
