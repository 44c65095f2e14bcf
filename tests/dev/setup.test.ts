import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { repository } from '../scratch.ts';
import { makeSandbox, put, sha256 } from './sandbox.ts';

const setupScript = join(repository, 'scripts/setup.sh');
const release = /^micromamba_release=(.+)$/m.exec(readFileSync(setupScript, 'utf8'))?.[1];

// Called as: micromamba ACTION --yes --quiet --prefix PREFIX --file FILE
const mockMicromamba = '#!/usr/bin/env bash\necho "$1" >>calls\nmkdir -p "$5/conda-meta"\n';

async function freshCheckout(context: TestContext) {
  const { folder, run } = await makeSandbox(context);
  put(join(folder, 'environment.yml'), 'dependencies: [a]');
  return {
    path: (name: string) => join(folder, name),
    calls: () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n'),
    call: (command: string) => run('bash', '--norc', '-ec', `source "$0"; ${command}`, setupScript),
    publish(checksum: string) {
      const downloads = `github/mamba-org/micromamba-releases/releases/download/${release}`;
      for (const platform of ['linux-64', 'linux-aarch64']) {
        put(join(folder, downloads, `micromamba-${platform}`), mockMicromamba);
        put(join(folder, downloads, `micromamba-${platform}.sha256`), `${checksum}\n`);
      }
    },
  };
}

test('downloads micromamba where there is none, and installs only once', async (context) => {
  const checkout = await freshCheckout(context);
  checkout.publish(sha256(mockMicromamba));
  assert.match((await checkout.call('need_toolchain')).output, /Downloading micromamba/);
  assert.deepEqual(await checkout.call('need_toolchain'), { ok: true, output: '' });
  assert.deepEqual(checkout.calls(), ['create']);
});

test('never runs a download that does not match its checksum', async (context) => {
  const checkout = await freshCheckout(context);
  checkout.publish(sha256('something else'));
  for (const _attempt of [1, 2]) {
    const { ok, output } = await checkout.call('need_toolchain');
    assert.equal(ok, false);
    assert.match(output, /does not match its checksum/);
  }
  assert.equal(existsSync(checkout.path('calls')), false);
});

test('says what to do when the download fails', async (context) => {
  const { ok, output } = await (await freshCheckout(context)).call('need_toolchain');
  assert.equal(ok, false);
  assert.match(output, /cannot download .*put micromamba on PATH/);
});

test('updates a changed environment in place, with the micromamba on PATH', async (context) => {
  const checkout = await freshCheckout(context);
  put(checkout.path('bin/micromamba'), mockMicromamba);
  await checkout.call('need_toolchain');
  put(checkout.path('.toolchain/env/kept'), '');
  put(checkout.path('environment.yml'), 'dependencies: [a, b]');
  await checkout.call('need_toolchain');
  assert.deepEqual(checkout.calls(), ['create', 'install']);
  assert.ok(existsSync(checkout.path('.toolchain/env/kept')));
});

test('tries again after an installation has failed', async (context) => {
  const checkout = await freshCheckout(context);
  put(checkout.path('bin/micromamba'), `${mockMicromamba}exit 1\n`);
  assert.equal((await checkout.call('need_toolchain')).ok, false);
  put(checkout.path('bin/micromamba'), mockMicromamba);
  assert.equal((await checkout.call('need_toolchain')).ok, true);
  assert.equal(checkout.calls().length, 2);
});

test('prints the command for a system package that it cannot install', async (context) => {
  const { ok, output } = await (await freshCheckout(context)).call('need_browser');
  assert.equal(ok, false);
  assert.match(output, /sudo apt-get install chromium$/m);
});
