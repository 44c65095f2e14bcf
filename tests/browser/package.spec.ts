// The npm package, in an empty project outside the checkout. HATCHERY_PACKAGE names something else
// for npm to install, such as a git address.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { repository } from '../scratch.ts';
import { expectDrawn } from './blog.ts';
import { genesOf } from './fixtures.ts';

const app = {
  'package.json': '{ "type": "module" }',
  'server.ts': `
    import { load } from 'hatchery';
    import 'hatchery/hatchery-creature';
    console.log((await load()).hatch('smaug', { detail: 'card' }).genes().name);`,
  'index.html': '<script type="module" src="main.ts"></script>',
  'main.ts': `
    import { load } from 'hatchery';
    import 'hatchery/hatchery-creature';
    const creature = document.body.appendChild(document.createElement('hatchery-creature'));
    creature.style.width = '160px';
    creature.seed = 'smaug';
    // @ts-expect-error: its properties have types
    () => creature.still.length;
    document.title = (await load()).hatch('smaug', { detail: 'card' }).genes().name;`,
};

let root = '';
const run = (program: string, words: string[], cwd = root) =>
  execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 }).trim();

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  test.setTimeout(3_600_000); // a git address is built from nothing
  root = mkdtempSync(join(tmpdir(), 'hatchery-'));
  for (const [name, text] of Object.entries(app)) writeFileSync(join(root, name), text);
  const pack = () =>
    run('npm', ['pack', '--ignore-scripts', '--pack-destination', root], repository);
  run('npm', ['install', '--no-audit', process.env.HATCHERY_PACKAGE ?? join(root, pack())]);
});

test.afterAll(() => rmSync(root, { recursive: true }));

test('in Node it hatches a creature, and the element is safe to import', () => {
  expect(run(process.execPath, ['server.ts'])).toBe(genesOf('smaug').name);
});

test('its types are whole', () => {
  const options = ['--noEmit', '--strict', '--module', 'nodenext', 'main.ts', 'server.ts'];
  expect(run(join(repository, 'node_modules/.bin/tsc'), options)).toBe('');
});

const servers = {
  async built() {
    await build({ root, logLevel: 'error' });
    return preview({ root, preview: { port: 0 } });
  },
  developed: async () => (await createServer({ root, logLevel: 'error' })).listen(),
};

for (const [way, start] of Object.entries(servers)) {
  test(`a Vite app draws a creature as it is ${way}`, async ({ page }) => {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls?.local[0] ?? '');
      await expectDrawn(page.locator('hatchery-creature'));
      await expect(page).toHaveTitle(genesOf('smaug').name);
      await expect(page.getByRole('link')).toBeHidden(); // the app has no playground
    } finally {
      await server.close();
    }
  });
}
