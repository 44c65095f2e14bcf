// What Chromium downloads for an embed and for the playground, beside three.js plus Jolt.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import config from '../playwright.config.ts';
import { serve } from '../scripts/serve.ts';
import { printTable, repository } from './measure.ts';
import { peerFiles } from './peers/download.ts';

type Files = Record<string, Buffer>;

const gzipped = (files: Files, pattern = /./) =>
  Object.entries(files)
    .filter(([name]) => pattern.test(name))
    .reduce((sum, [, bytes]) => sum + gzipSync(bytes, { level: 9 }).length, 0);

const peer = await peerFiles();
const rows = [['Download', 'WebAssembly', 'JavaScript', 'Fonts', 'Other', 'All', 'Share', 'Goal']];

function addRow(title: string, files: Files, goal = ''): void {
  const parts = [/\.wasm$/, /\.js$/, /\.(woff2|ttf)$/].map((kind) => gzipped(files, kind));
  const all = gzipped(files);
  const other = parts.reduce((left, part) => left - part, all);
  const kilobytes = [...parts, other, all].map((bytes) => (bytes / 1000).toFixed(1));
  rows.push([title, ...kilobytes, (all / gzipped(peer)).toFixed(3), goal]);
}

const site = await serve();
const browser = await chromium.launch(config.use?.launchOptions);

/** Opens a page with an empty cache. `files` gathers all that it and its Workers ask for. */
async function visit(address: string): Promise<{ page: Page; files: Files }> {
  const context = await browser.newContext({
    viewport: { width: 480, height: 640 },
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(config.expect?.timeout ?? 0);
  const files: Files = {};
  context.on('request', (request) => {
    if (!request.url().startsWith(site.url)) return; // a blob
    const path = new URL(request.url()).pathname.replace(/\/$/, '/index.html');
    files[path] = readFileSync(join(repository, 'dist', path));
  });
  const page = await context.newPage();
  await page.goto(site.url + address);
  await page.locator('html[data-state=ready]').waitFor({ state: 'attached' });
  await page.evaluate('document.fonts.ready');
  return { page, files };
}

async function clickToFetch(page: Page, selector: string, file: RegExp): Promise<void> {
  const fetched = page.context().waitForEvent('request', (request) => file.test(request.url()));
  await page.locator(selector).click();
  await fetched;
}

try {
  addRow('three.js and Jolt', peer);
  // An iframe fetches all that the element does, and its own page.
  for (const kind of ['dragon', 'monster']) {
    const { page, files } = await visit(`embed.html?kind=${kind}&seed=smaug`);
    addRow(`An embedded ${kind}`, files, '0.200');
    await page.close();
  }
  const { page, files } = await visit('?seed=smaug');
  addRow('The playground', files, '0.500');
  await clickToFetch(page, '#workshop-toggle', /\.ttf$/);
  addRow('With the workshop open', files, '0.500');
  await page.locator('#workshop-close').click();
  await clickToFetch(page, '#export-open', /exporter.*\.wasm$/);
  addRow('And after an export', files);
} finally {
  await browser.close();
  await site.close();
}

printTable('Download: KB of 1,000 bytes, each file gzipped at level 9', rows);
