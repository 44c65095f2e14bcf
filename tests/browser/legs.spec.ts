import type { Page } from '@playwright/test';
import { blenderModel, edited } from '../legs/models.ts';
import { loadShipped } from '../shipped.ts';
import { expect, press, queryOf, test, untilReady, untilRefined, visit } from './fixtures.ts';
import { pictureOf } from './pictures.ts';
import { openTab } from './workshop.ts';

const monster = '?kind=monster&seed=egg3&colour.richness=0&legs.count=4&legs.length=1';
const robot = edited(blenderModel('robot'), (gltf) =>
  gltf.materials.fill({ emissiveFactor: [0, 1, 0] }),
);
const { hash } = await (await loadShipped()).readLegModel(robot);
const withRobot = `${monster}&legs.model=${hash}&v=1`;

async function load(page: Page, name: string, buffer: Buffer): Promise<void> {
  await openTab(page, 'Legs');
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Load a GLB');
  await (await choosing).setFiles({ name, buffer, mimeType: 'model/gltf-binary' });
}

/** The robot glows green, and the monster is grey. */
async function showsRobot(page: Page): Promise<boolean> {
  await untilRefined(page);
  const { data } = await pictureOf(page, '#scene');
  let greens = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    if (green > 180 && Math.max(red, blue) < 0.7 * green) greens++;
  }
  return greens > 150;
}

test('a leg model loads, outlasts a bad file and a reload, and can be undone', async ({ page }) => {
  await visit(page, monster);
  expect(await showsRobot(page)).toBe(false);
  await load(page, 'robot.glb', robot);
  await expect.poll(() => queryOf(page)).toBe(withRobot);
  await press(page, 'Undo');
  await expect.poll(() => queryOf(page)).toBe(`${monster}&v=1`);
  await press(page, 'Redo');

  await load(page, '<b>cut</b>.glb', robot.subarray(0, 500));
  await expect(page.locator('#notice')).toContainText('<b>cut</b>.glb is a truncated GLB');
  expect(await queryOf(page)).toBe(withRobot);

  await page.reload();
  await untilReady(page);
  await expect(page.locator('#notice')).toBeHidden();
  expect(await showsRobot(page)).toBe(true);

  await openTab(page, 'Legs');
  await page.getByLabel('Leg model').selectOption('Stock legs');
  await expect.poll(() => queryOf(page)).toBe(`${monster}&v=1`);
  await page.getByLabel('Leg model').selectOption('robot.glb');
  await press(page, 'Forget');
  await expect(page.getByLabel('Leg model')).toBeHidden();
  await visit(page, withRobot);
  await expect(page.locator('#notice')).toContainText('stock legs');
});

test('a link without its model has stock legs and a notice, even with no storage', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await visit(page, withRobot);
  await expect(page.locator('#notice')).toContainText('stock legs');
  expect(await queryOf(page)).toBe(withRobot);
  expect(await showsRobot(page)).toBe(false);

  await load(page, 'robot.glb', robot);
  await expect(page.locator('#notice')).toContainText('would not keep robot.glb');
  await page.locator('#workshop-close').click();
  await page.locator('#notice-close').click();
  await expect.poll(() => showsRobot(page)).toBe(true);
  expect(await queryOf(page)).toBe(withRobot);
});
