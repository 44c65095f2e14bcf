// The CMake package, used from outside the checkout as docs/cpp.md says.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { json } from '../cli/hatch.ts';
import { repository, scratchFolder } from '../scratch.ts';

function run(program: string, args: string[], cwd?: string): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8' });
}

function example(language: string): string {
  const manual = readFileSync(join(repository, 'docs/cpp.md'), 'utf8');
  const [, code] = manual.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's')) ?? [];
  assert.ok(code, `docs/cpp.md has no ${language} example`);
  return code;
}

test('the installed package', async (context) => {
  const folder = scratchFolder(context);
  const prefix = join(folder, 'moved here');
  run(
    'cmake',
    ['--install', 'build/native', '--prefix', join(folder, 'first'), '--strip'],
    repository,
  );
  renameSync(join(folder, 'first'), prefix);

  await context.test("links into the manual's program, which hatches what hatch does", () => {
    const project = join(folder, 'project');
    mkdirSync(join(project, 'base'), { recursive: true });
    const ownHeaders = 'target_include_directories(menagerie PRIVATE .)\n';
    writeFileSync(join(project, 'CMakeLists.txt'), example('cmake') + ownHeaders);
    writeFileSync(join(project, 'main.cpp'), example('cpp'));
    writeFileSync(join(project, 'base/math.h'), "#error The game's own header\n");
    const settings = [`-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_CXX_COMPILER=clang++'];
    run('cmake', ['-B', 'build', '-G', 'Ninja', ...settings], project);
    run('cmake', ['--build', 'build'], project);
    assert.match(readFileSync(join(project, 'build/build.ninja'), 'utf8'), /-ffp-contract=off/);

    const program = join(project, 'build/menagerie');
    // The accent is typed apart from its letter here, and joined to it for hatch.
    const output = run(program, ['kind=monster&seed=Cafe\u0301']);
    const link = 'kind=monster&seed=caf\u00e9';
    const { name, description } = json('genes', link);
    assert.ok(output.startsWith(`${name}, ${description}\n`), output);
    assert.deepEqual(JSON.parse(output.match(/\{.*\}/s)?.[0] ?? ''), json('inspect', link));
    assert.ok(Number(output.match(/z = (\S+) m/)?.[1]) > 1, output);

    const refusal = spawnSync(program, ['seed=a&head.beak=9'], { encoding: 'utf8' });
    assert.equal(refusal.status, 2);
    assert.match(refusal.stderr, /head\.beak/);
  });

  await context.test('has a hatch that draws from an empty folder, without the checkout', () => {
    const hatch = join(prefix, 'bin/hatch');
    assert.doesNotMatch(run('ldd', [hatch]), /\.toolchain|not found/);
    const empty = join(folder, 'empty');
    mkdirSync(empty);
    run(
      hatch,
      ['png', 'smaug', '--size', '64', '--background', 'transparent', '-o', 'a.png'],
      empty,
    );
    const { data } = PNG.sync.read(readFileSync(join(empty, 'a.png')));
    const covered = data.filter((byte, index) => index % 4 === 3 && byte > 127).length / 64 ** 2;
    assert.ok(covered > 0.15 && covered < 0.9, `the dragon covers ${covered} of the picture`);
  });

  await context.test('has the licence of every library, as the site does', () => {
    const sources = readFileSync(join(repository, 'cmake/Sources.cmake'), 'utf8');
    const fetched = [...sources.matchAll(/^hatchery_source\((\w+)/gm)].map(([, name]) => name);
    const shared = ['hatchery', 'cgltf', 'eigen', 'glm', 'xsimd', ...fetched];
    const expected = {
      [join(prefix, 'share/doc/Hatchery/licences')]: [...shared, 'cli11', 'utf8proc'],
      [join(repository, 'dist/licences')]: [...shared, 'emscripten', 'libcxx', 'musl', 'figtree'],
    };
    for (const [licences, names] of Object.entries(expected)) {
      const missing = names.filter((name) => !readdirSync(licences).includes(`${name}.txt`));
      assert.deepEqual(missing, [], licences);
    }
  });
});
