import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { blenderModel } from '../legs/models.ts';
import { scratchFolder } from '../scratch.ts';
import { tiny } from './cards.ts';
import { assertRefused, flatPng, hatch, json } from './hatch.ts';

function write(folder: string, name: string, ...args: string[]): string {
  const { status, stderr } = hatch([...args, '-o', join(folder, name)]);
  assert.equal(status, 0, stderr);
  return join(folder, name);
}

test('a PNG, a sprite sheet and a GLB bring back the edited creature with its leg model', (context) => {
  const folder = scratchFolder(context);
  writeFileSync(join(folder, 'robot.glb'), blenderModel('robot'));
  const creature = [
    '?kind=monster&seed=竜+%26+co&legs.count=4',
    '--leg-model',
    join(folder, 'robot.glb'),
  ];
  const { link } = json('genes', ...creature);
  assert.match(link, /legs\.model=/);
  const picture = write(folder, 'a.PNG', 'png', ...creature, ...tiny);
  assert.deepEqual(json('inspect', picture), json('inspect', ...creature));
  const sheet = write(folder, 'b.png', 'sprites', picture, '--frames', '1', ...tiny);
  const model = write(folder, 'c.glb', 'glb', sheet, '--detail', 'card');
  assert.equal(json('genes', model).link, link);
  assert.equal(
    json('genes', model, '--set', 'legs.count=6').link,
    link.replace('count=4', 'count=6'),
  );
  assertRefused(['genes', join(folder, 'robot.glb')], /robot\.glb carries no creature's link/);
});

test('a link is found in each form that an editor saves text in', (context) => {
  const file = join(scratchFolder(context), 'saved.png');
  const link = '?seed=smaug&body.age=1&v=1';
  const forms = [
    ['zTXt', '\0\0', deflateSync(link)],
    ['iTXt', '\0\0\0en\0Link\0', Buffer.from(link)],
    ['iTXt', '\0\x01\0\0\0', deflateSync(link)],
  ] as const;
  const word = (number: number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  for (const [type, flags, text] of forms) {
    const body = Buffer.concat([Buffer.from(`${type}Hatchery link${flags}`), text]);
    const png = flatPng(1, 1, '000000ff');
    const chunk = [word(body.length - 4), body, word(crc32(body))];
    writeFileSync(file, Buffer.concat([png.subarray(0, -12), ...chunk, png.subarray(-12)]));
    assert.equal(json('genes', file).link, link);
  }
});

test('a file without its link says so', (context) => {
  const folder = scratchFolder(context);
  const bytes = readFileSync(write(folder, 'a.png', 'png', 'smaug', ...tiny));
  const refused = (saved: Buffer | string, cause: RegExp) => {
    writeFileSync(join(folder, 'b.png'), saved);
    assertRefused(['genes', 'b.png'], cause, folder);
  };
  refused(PNG.sync.write(PNG.sync.read(bytes)), /b\.png carries no creature's link.*stripped/);
  refused(Buffer.from(bytes.toString('latin1').replace('smaug', 'smaup'), 'latin1'), /no creature/);
  refused(Buffer.from('ffd8ffe000104a464946', 'hex'), /is a JPEG/);
  refused('', /is empty/);
  refused('glTF', /b\.png is/);
});
