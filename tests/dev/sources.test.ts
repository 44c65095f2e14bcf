import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { repository } from '../scratch.ts';
import { makeSandbox, put, sha256 } from './sandbox.ts';

const header = 'int answer();\n';
const upstream = 'github/someone/tiny/archive/v1.tar.gz';

/** A project that needs one library, and whose Debian hands over debian.tar.gz. */
async function makeProject(context: TestContext) {
  const { folder, run } = await makeSandbox(context);
  const path = (name: string) => join(folder, name);
  const archive = (content: string) => {
    put(path('tiny-1/tiny.h'), content);
    put(path('tiny-1/unused.txt'), '');
    return execFileSync('tar', ['czf', '-', 'tiny-1'], { cwd: folder });
  };
  const genuine = archive(header);
  cpSync(join(repository, 'cmake/Fetch.cmake'), path('cmake/Fetch.cmake'));
  put(path('scripts/debian-source.sh'), `#!/usr/bin/env bash\ncp "${path('debian.tar.gz')}" "$1"`);
  put(
    path('manifest.cmake'),
    `include(cmake/Fetch.cmake)
     hatchery_source(tiny UPSTREAM someone/tiny v1 DEBIAN tiny_1.orig.tar.gz ${sha256(genuine)}
       FILES *.h SHA256 ${sha256(`${sha256(header)}  tiny.h\n`)})`,
  );
  return {
    path,
    genuine,
    altered: archive('int other();\n'),
    fetch: () => run('cmake', '-P', 'manifest.cmake'),
    fetched: () =>
      globSync(path('.toolchain/sources/tiny-*/*')).map((file) => readFileSync(file, 'utf8')),
  };
}

test('takes the listed files from upstream, once', async (context) => {
  const project = await makeProject(context);
  put(project.path(upstream), project.genuine);
  assert.deepEqual(await project.fetch(), { ok: true, output: '' });
  rmSync(project.path(upstream));
  assert.deepEqual(await project.fetch(), { ok: true, output: '' });
  assert.deepEqual(project.fetched(), [header]);
});

for (const fault of ['missing', 'altered']) {
  test(`takes Debian's copy when upstream's is ${fault}`, async (context) => {
    const project = await makeProject(context);
    if (fault === 'altered') put(project.path(upstream), project.altered);
    put(project.path('debian.tar.gz'), project.genuine);
    assert.ok((await project.fetch()).ok);
    assert.deepEqual(project.fetched(), [header]);
  });
}

test('keeps nothing when both copies are altered', async (context) => {
  const project = await makeProject(context);
  put(project.path(upstream), project.altered);
  put(project.path('debian.tar.gz'), project.altered);
  const { ok, output } = await project.fetch();
  assert.equal(ok, false);
  assert.match(output, /checksum/);
  assert.deepEqual(project.fetched(), []);
});
