import assert from 'node:assert/strict';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { serve } from '../../scripts/serve.ts';
import { scratchFolder } from '../scratch.ts';
import { put } from './sandbox.ts';

async function serveSample(context: TestContext) {
  const folder = scratchFolder(context);
  put(join(folder, 'private.txt'), 'private');
  put(join(folder, 'site/index.html'), 'page');
  put(join(folder, 'site/assets/core-abc.wasm'), 'module');
  const site = await serve({ folder: join(folder, 'site') });
  context.after(site.close);
  return (path: string) => fetch(site.url + path);
}

test("serves the page for any query, with netlify.toml's headers", async (context) => {
  const response = await (await serveSample(context))('?seed=100%&x=/../');
  assert.equal(await response.text(), 'page');
  assert.match(response.headers.get('content-type') ?? '', /^text\/html/);
  assert.match(response.headers.get('content-security-policy') ?? '', /wasm-unsafe-eval/);
  assert.match(response.headers.get('cache-control') ?? '', /max-age=0/);
});

test('applies every rule that matches a path', async (context) => {
  const { headers } = await (await serveSample(context))('assets/core-abc.wasm');
  assert.equal(headers.get('content-type'), 'application/wasm');
  assert.match(headers.get('cache-control') ?? '', /immutable/);
  assert.equal(headers.get('access-control-allow-origin'), '*');
});

test('finds nothing outside its folder, and survives a malformed path', async (context) => {
  const get = await serveSample(context);
  for (const path of ['missing.js', '..%2fprivate.txt', '%', '%00', 'assets']) {
    assert.equal((await get(path)).status, 404, path);
  }
});
