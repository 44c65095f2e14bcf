import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveConfig } from '@netlify/config';
import { repository } from '../scratch.ts';

test("Netlify's own parser accepts netlify.toml, and every header in it", async () => {
  const options = { cwd: repository, repositoryRoot: repository, offline: true, buffer: true };
  const { config, logs } = await resolveConfig({ ...options, branch: 'main' });
  // It drops a rule that it cannot read, with a warning.
  assert.deepEqual(logs?.stderr, []);
  assert.equal(config.build.command, './dev build web');
  assert.match(config.build.publish, /\/dist$/);
  assert.deepEqual(
    config.headers.map((rule: { for: string }) => rule.for),
    ['/*', '/*.wasm', '/assets/*', '/hatchery-creature.js'],
  );
});
