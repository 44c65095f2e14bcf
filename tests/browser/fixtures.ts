import { test as base, expect, type Page } from '@playwright/test';
import { type Site, serve } from '../../scripts/serve.ts';
import type { Genes } from '../../web/hatchery.ts';
import { loadShipped } from '../shipped.ts';

export { expect };

interface Fixtures {
  /** Console errors, exceptions and requests to other origins. Any left at the end fail the test. */
  faults: string[];
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ page, site }, use) => {
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        const isFault = message.type() === 'error' || /INVALID_/.test(message.text());
        if (isFault) faults.push(message.text());
      });
      page.on('request', (request) => {
        if (
          !request
            .url()
            .replace(/^blob:/, '')
            .startsWith(site.url)
        )
          faults.push(`asked for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

const hatchery = await loadShipped();

/** The creature as Node builds it. */
export function genesOf(link: string): Genes {
  const creature = hatchery.hatch(link, { detail: 'card' });
  const genes = creature.genes();
  creature.delete();
  return genes;
}

export async function untilReady(page: Page): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-state', 'ready');
}

export async function untilRefined(page: Page): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-detail', 'screen');
  await untilReady(page);
}

export async function visit(page: Page, query: string): Promise<void> {
  await page.goto(query);
  await untilReady(page);
}

export const queryOf = (page: Page) => page.evaluate(() => location.search);

/** Waits until the address, the name and the seed box are all those of the link. */
export async function expectCreature(page: Page, link: string): Promise<void> {
  const genes = genesOf(link);
  await expect.poll(() => queryOf(page)).toBe(genes.link);
  await expect(page.locator('#name')).toHaveText(genes.name);
  await expect(page.locator('#seed')).toHaveValue(genes.seed);
  await untilReady(page);
}

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export async function hatchTyped(page: Page, text: string): Promise<void> {
  await page.locator('#seed').fill(text);
  await page.keyboard.press('Enter');
}

export async function copiedLink(page: Page): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.locator('#share-open').click();
  await page.locator('#copy').click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  await page.keyboard.press('Escape');
  return read();
}

export function afterFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export interface Point {
  x: number;
  y: number;
}

/** Real touch input. Each call lists the fingers that it concerns, numbered by their order. */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: 'Start' | 'Move' | 'End' | 'Cancel', ...fingers: Point[]) => {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  };
}

/** Of the creature at the page's address, as the page's own library builds it. */
export const hashIn = (page: Page) =>
  page.evaluate(async (library) => {
    const hatchery = await (await import(library)).load();
    return hatchery.hatch(location.search).inspect().hash as string;
  }, './hatchery.js');
