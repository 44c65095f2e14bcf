import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { expect, expectDrawn, expectState, test } from './blog.ts';
import { genesOf, hatchTyped, press, untilReady } from './fixtures.ts';
import { decode, difference, plain } from './pictures.ts';

async function copiedSnippet(page: Page, way: string): Promise<string> {
  await page.getByRole('radio', { name: way }).check();
  await page.locator('#share-copy-snippet').click();
  const shown = await page.locator('#share-snippet').inputValue();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(shown);
  return shown;
}

test('each snippet, pasted into another site, shows the creature', async ({ page, origins }) => {
  const { link, name } = genesOf(`seed=${encodeURIComponent('"><b>(x)&amp;')}`);
  await page.goto(origins.hatchery + link);
  await untilReady(page);
  await press(page, 'Share');
  await page.getByRole('checkbox', { name: 'Clear' }).check();
  const preview = page.locator('#share-preview hatchery-creature[background=transparent]');
  await expectDrawn(preview);
  await expect(page.locator('#share-model')).toBeHidden();
  const pasted = (await copiedSnippet(page, 'Element')) + (await copiedSnippet(page, 'Iframe'));

  const markdown = await copiedSnippet(page, 'Markdown');
  const [, text, file, address] =
    /^\[!\[(.+)\]\(([^()\s]+)\)\]\(([^()\s]+)\)$/.exec(markdown) ?? [];
  expect(text).toContain(name);
  expect(genesOf(address ?? '').link).toBe(link);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save picture'),
  ]);
  expect(download.suggestedFilename()).toBe(file);
  const picture = PNG.sync.read(readFileSync(await download.path()));
  expect([picture.width, picture.height, picture.data[3]]).toEqual([800, 600, 0]);
  await page.keyboard.press('Escape');
  await expect(preview).not.toBeAttached();

  await page.goto(origins.post(`<div style="width:160px">${pasted}</div>`));
  for (const place of [page, page.frameLocator('iframe')]) {
    expect((await expectDrawn(place.locator('hatchery-creature'))).data[3]).toBe(0);
    await expect(place.getByRole('link')).toHaveAttribute('href', origins.hatchery + link);
  }
  expect(await page.evaluate(() => tally.layoutShift)).toBe(0);
});

test('Share offers the share sheet, and says when a link needs a leg model', async ({
  page,
  origins,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => void tally.events.unshift(data?.url ?? '');
  });
  const link = '?kind=monster&seed=gristle&legs.model=123456789abcdef0&v=1';
  await page.goto(origins.hatchery + link);
  await untilReady(page);
  await press(page, 'Share');
  await expect(page.locator('#share-model')).toBeVisible();
  await expect(page.locator('#share-snippet')).toHaveValue(
    /link="[^"]*legs\.model=123456789abcdef0/,
  );
  await expectState(page.locator('#share-preview hatchery-creature'), 'ready');
  await press(page, 'Send to…');
  expect(await page.evaluate(() => tally.events[0])).toBe(origins.hatchery + link);
});

test("the tab's title and icon are the creature's, and links have a preview", async ({
  page,
  origins,
}) => {
  const icon = async () => decode((await page.locator('#tab-icon').getAttribute('href')) ?? '');
  await page.goto(`${origins.hatchery}?seed=smaug`);
  await untilReady(page);
  const first = await icon();
  expect(new Set(first.data).size).toBeGreaterThan(100);
  await hatchTyped(page, 'ember');
  await expect(page).toHaveTitle(`${genesOf('ember').name} · Hatchery`);
  expect(difference(first, await icon())).toBeGreaterThan(plain);
  await expect(page.locator('[property="og:image"]')).toHaveAttribute('content', /preview\.png$/);
});
