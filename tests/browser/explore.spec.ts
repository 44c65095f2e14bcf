import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  copiedLink,
  expect,
  expectCreature,
  genesOf,
  hashIn,
  press,
  queryOf,
  test,
  touchScreen,
  untilRefined,
  visit,
} from './fixtures.ts';
import { expectChange, expectPicture, pictureOf, stillPicture } from './pictures.ts';
import { dragWingPoint, untilStill } from './shape.ts';
import { centre, findControl, openTab, pressControl } from './workshop.ts';

const smaug = '?seed=smaug&v=1';

/** Does something, and gives the link that it leads to. */
async function linkAfter(page: Page, act: () => Promise<unknown>): Promise<string> {
  const before = await queryOf(page);
  await act();
  await expect.poll(() => queryOf(page)).not.toBe(before);
  return queryOf(page);
}

/** The groups in which two creatures differ, their names aside. */
function groupsChanged(from: string, to: string): string[] {
  const [a, b] = [genesOf(from).genes, genesOf(to).genes];
  const genes = Object.keys(a).filter((gene) => a[gene] !== b[gene] && !gene.endsWith('.name'));
  return [...new Set(genes.map((gene) => gene.split('.')[0] as string))];
}

test('locks hold through rerolls and the gallery, and undo and Back retrace them', async ({
  page,
}) => {
  await visit(page, smaug);
  await openTab(page, 'Reroll');
  const horned = await linkAfter(page, () => pressControl(page, 'Reroll horns'));
  expect(groupsChanged(smaug, horned)).toEqual(['horns']);
  await pressControl(page, 'Keep head');
  const rerolled = await linkAfter(page, () => press(page, 'Reroll all that is not locked'));
  await expectCreature(page, rerolled);

  await openTab(page, 'Gallery');
  const strangers = await pictureOf(page, '#panel');
  await press(page, 'More like this');
  await findControl(page, 'Creature 1');
  await expectChange(page, strangers, '#panel');
  const relative = await linkAfter(page, () => pressControl(page, 'Creature 2'));
  for (const link of [rerolled, relative]) {
    const changed = groupsChanged(horned, link);
    expect(changed).toContain('body');
    expect(changed.filter((group) => /head|face|eyes|mouth|horns/.test(group))).toEqual([]);
  }

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expectCreature(page, horned);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expectCreature(page, rerolled);
  await page.goBack();
  await expectCreature(page, horned);
});

test('favourites survive a reload, and travel as a list to a browser with no storage', async ({
  page,
}) => {
  await visit(page, smaug);
  await openTab(page, 'Favourites');
  await press(page, 'Favourite');
  await visit(page, '?seed=tiamat');
  await openTab(page, 'Favourites');
  await pressControl(page, 'Add this creature');
  const saving = page.waitForEvent('download');
  await press(page, 'Save list');
  const list = await readFile(await (await saving).path(), 'utf8');
  const site = page.url().split('?')[0];
  expect(list).toBe(`${site}${smaug}\n${site}?seed=tiamat&v=1\n`);

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await visit(page, '?seed=other');
  await openTab(page, 'Favourites');
  await press(page, 'Favourite');
  await expect(page.locator('#notice')).toContainText('will not store favourites');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Load a list');
  const asNotepadSaves = Buffer.from(`\ufeffMine\r\n${list.replaceAll('\n', '\r\n')}`, 'utf16le');
  await (await choosing).setFiles({
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: asNotepadSaves,
  });
  await expect(page.locator('#notice')).toContainText('a.txt: Added 2 favourites.');
  await press(page, 'Dismiss');
  await pressControl(page, 'Favourite 2');
  await expectCreature(page, smaug);
  await expect(page.locator('#star')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 } });

  test('a colour is dragged in one step or typed, and a tap on a part opens its genes', async ({
    page,
  }) => {
    await visit(page, smaug);
    await openTab(page, 'Genes');
    await pressControl(page, 'Colour');
    const pad = await findControl(page, 'Colour pad');
    const touch = await touchScreen(page);
    const middle = centre(pad);
    const genesNow = async () => genesOf(await queryOf(page)).genes;
    await linkAfter(page, () => touch('Start', middle));
    await touch('Move', { x: middle.x, y: pad.top - 20 });
    await touch('End');
    await expect.poll(async () => (await genesNow())['colour.primaryLightness']).toBe(0.97);
    await press(page, 'Undo');
    await expectCreature(page, smaug);

    await page.touchscreen.tap(pad.right - 30, pad.top - 28);
    await expect(page.getByRole('textbox', { name: 'Primary' })).toBeFocused();
    await page.keyboard.insertText('008080');
    await page.keyboard.press('Enter');
    // CSS's teal is oklch(0.543 0.093 194.8).
    await expect.poll(genesNow).toMatchObject({
      'colour.primaryLightness': 0.54,
      'colour.primaryChroma': 0.093,
      'colour.primaryHue': 195,
    });

    await page.getByRole('searchbox').fill('nothing of the sort');
    const sheet = await page.locator('#workshop').boundingBox();
    await page.touchscreen.tap(...(await placeOnCreature(page, sheet?.y ?? 0)));
    await expect(page.getByRole('searchbox')).toHaveValue('');
  });
});

/** The first place down the middle of the scene that a press takes hold of. */
async function placeOnCreature(page: Page, bottom: number): Promise<[x: number, y: number]> {
  const touch = await touchScreen(page);
  for (let y = bottom * 0.45; y < bottom; y += 8) {
    await touch('Start', { x: 180, y });
    const isHeld = (await page.locator('#scene').getAttribute('data-holding')) !== null;
    await touch('Cancel');
    if (isHeld) return [180, y];
  }
  throw new Error('the creature is not in the middle of the scene');
}

test('a bred dragon with an edited wing reopens in a clean profile', async ({ page, browser }) => {
  const viewport = { width: 360, height: 640 };
  await page.setViewportSize(viewport);
  await visit(page, smaug);
  await openTab(page, 'Breed');
  const box = page.getByRole('textbox', { name: 'other parent' });
  await box.fill('?seed=tiamat&wings.span=99');
  await press(page, 'Breed');
  await expect(page.locator('#notice')).toContainText('wings.span must be');
  const father = '?seed=tiamat&wings.style=leathery&v=1';
  await page.evaluate(
    (link) => navigator.clipboard.writeText(location.origin + link),
    `/${father}`,
  );
  await box.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
  await press(page, 'Breed');
  const child = await linkAfter(page, () => pressControl(page, 'Child 2'));
  expect(groupsChanged(child, father)).not.toContain('body');
  expect(genesOf(child).genes['colour.primaryHue']).toBe(genesOf(smaug).genes['colour.primaryHue']);

  await untilRefined(page);
  await dragWingPoint(page, 'second finger', 12, -20);
  await untilStill(page);
  await press(page, 'Close');
  const link = await copiedLink(page);
  expect(groupsChanged(child, link)).toEqual(['wings']);
  expect(link.length).toBeLessThan(2000);

  const clean = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await clean.goto(link);
  await untilRefined(clean);
  expect(await hashIn(clean)).toBe(await hashIn(page));
  await page.locator('#scene').press('0');
  await page.locator('#scene').blur();
  await expectPicture(page, await stillPicture(clean));
  await clean.close();
});
