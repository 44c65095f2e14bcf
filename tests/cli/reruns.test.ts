import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync, truncateSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../scratch.ts';
import { cards, contentsOf, pictureAt, tiny } from './cards.ts';
import { assertRefused, flatPng, program } from './hatch.ts';

const identityOf = (...path: string[]) => statSync(join(...path)).ino;

test('after Ctrl-C every file is whole, and a rerun carries on', async (context) => {
  const folder = scratchFolder(context);
  const child = spawn(program, ['cards', '--count', '5000', ...tiny, '-o', folder]);
  const watcher = watch(folder, () => {
    if (readdirSync(folder).length > 2) child.kill('SIGINT');
  });
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  watcher.close();
  const made = readdirSync(folder);
  for (const file of made) assert.equal(pictureAt(folder, file).width, 16);

  const [damaged = '', ...sound] = made;
  const identities = sound.map((file) => identityOf(folder, file));
  truncateSync(join(folder, damaged), statSync(join(folder, damaged)).size - 20);
  writeFileSync(join(folder, `.hatch-${child.pid}-0`), 'what a power cut leaves');
  const count = `${Math.max(...made.map((file) => Number.parseInt(file.slice(3), 10))) + 1}`;
  cards(folder, '--count', count, ...tiny);
  assert.deepEqual(
    sound.map((file) => identityOf(folder, file)),
    identities,
  );
  const unbroken = scratchFolder(context);
  cards(unbroken, '--count', count, ...tiny);
  assert.deepEqual(contentsOf(folder), contentsOf(unbroken));
});

test('a rerun with other options never mixes with the old cards', (context) => {
  const folder = scratchFolder(context);
  const scene = join(scratchFolder(context), 'scene.png');
  writeFileSync(scene, flatPng(2, 2, 'ff0000ff'));
  writeFileSync(join(folder, 'logo.png'), flatPng(2, 2, 'ffffffff'));
  const first = ['--count', '3', '--background', scene];
  cards(folder, ...first, '--size', '16');
  const before = contentsOf(folder);
  const refused = (...args: string[]) =>
    assertRefused(['cards', ...first, ...args, '-o', folder], /other options.*--replace/);

  refused('--size', '17');
  const others = [
    '--framing full',
    '--yaw 1',
    '--pitch 1',
    '--token',
    '--kind monster',
    '--seed b',
    '--set body.age=1',
    '--where body.age=0..1',
  ];
  for (const other of others) refused('--size', '16', ...other.split(' '));
  writeFileSync(scene, flatPng(2, 2, '00ff00ff'));
  refused('--size', '16');
  assert.deepEqual(contentsOf(folder), before);

  assert.equal(cards(folder, '--count', '2', '--size', '20', '--replace').length, 2);
  assert.deepEqual(readdirSync(folder), ['cards.csv', 'egg1.png', 'egg2.png', 'logo.png']);
  assert.equal(pictureAt(folder, 'egg2.png').width, 20);
});

test("a user's own file is not overwritten", (context) => {
  for (const name of ['egg1.png', 'cards.csv']) {
    const folder = scratchFolder(context);
    writeFileSync(join(folder, name), 'mine');
    assertRefused(['cards', '--count', '1', '-o', folder], /not from this batch/);
    assert.deepEqual(contentsOf(folder), { [name]: Buffer.from('mine') });
  }
});

test('a full disk harms nothing, whatever was being written', (context) => {
  const cwd = scratchFolder(context);
  cards(cwd, '--count', '1', ...tiny);
  for (const name of ['a.gif', 'a.png', 'a.json']) writeFileSync(join(cwd, name), 'earlier');
  const before = contentsOf(cwd);
  const commands = [
    'cards --count 2 --size 48 --replace -o .',
    'gif a --size 32 --frames 2 -o a.gif',
    // The PNG would fit, but its JSON would not.
    'sprites a --size 16 --frames 2 --pixel-art --colors 4 --directions 4 -o a.png',
  ];
  for (const command of commands) {
    const env = { ...process.env, MESA_SHADER_CACHE_DISABLE: 'true' };
    const script = `ulimit -f 2; "$0" ${command}`;
    const { status, stderr } = spawnSync('bash', ['-c', script, program], { cwd, env });
    assert.equal(status, 1, command);
    assert.match(`${stderr}`, /cannot write .*(egg\d\.png|a\.gif|a\.json): File too large/);
    assert.deepEqual(contentsOf(cwd), before);
  }
});

test('a folder that cannot be written to is refused at once', (context) => {
  const folder = scratchFolder(context);
  writeFileSync(join(folder, 'file'), '');
  assertRefused(
    ['cards', '--count', '1', '-o', join(folder, 'file/out')],
    /cannot make the folder/,
  );

  chmodSync(folder, 0o555);
  // Root may write anywhere, unless it gives that up.
  const asAUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const command = [...asAUser, program, 'cards', '--count', '1', '-o', folder];
  const { status, stderr } = spawnSync('env', command, { encoding: 'utf8' });
  chmodSync(folder, 0o755);
  assert.equal(status, 2, stderr);
  assert.match(stderr, /cannot write .*Permission denied/);
  assert.deepEqual(readdirSync(folder), ['file']);
});
