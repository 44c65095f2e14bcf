import type { Page } from '@playwright/test';
import {
  copiedLink,
  expect,
  genesOf,
  hashIn,
  press,
  queryOf,
  test,
  touchScreen,
  untilRefined,
  visit,
} from './fixtures.ts';
import { difference, pictureOf, plain, slight } from './pictures.ts';
import {
  distance,
  drag,
  dragWingPoint,
  findHandle,
  findMark,
  moved,
  openShapeTab,
  untilStill,
} from './shape.ts';
import { findControl, pressControl } from './workshop.ts';

const gristle = '?kind=monster&seed=gristle&v=1';
const winged = '?seed=smaug&wings.style=leathery&v=1';

test.use({ viewport: { width: 340, height: 580 } });

async function blocksOf(page: Page): Promise<string[][]> {
  return Object.entries(genesOf(await queryOf(page)).genes)
    .filter(([name, value]) => name.startsWith('block.') && value !== 'none')
    .map(([, value]) => String(value).split(','));
}

const expectPrefabs = (page: Page, prefabs: string) =>
  expect.poll(async () => (await blocksOf(page)).map(([name]) => name).join(' ')).toBe(prefabs);

test('a monster is built from one block to six, walks on five legs and lives in its link', async ({
  page,
  browser,
}) => {
  test.slow();
  await visit(page, gristle);
  await openShapeTab(page, 'Blocks');
  await pressControl(page, 'Start from one block');
  await expectPrefabs(page, 'hump');
  for (const prefab of ['Head', 'Eye']) await pressControl(page, prefab);
  await press(page, 'Mirror');
  await pressControl(page, 'Coil');
  await expectPrefabs(page, 'hump head eye eye coil');
  await untilStill(page);

  await test.step('move, turn and scale', async () => {
    const [, x, y, z] = (await blocksOf(page))[4] ?? [];
    const arrow = await findMark(page, '.shaft.y', 1);
    await drag(page, arrow, moved(arrow, 15, -25));
    await press(page, 'Turn');
    await drag(page, await findMark(page, '.ring.x', 0.5), await findMark(page, '.ring.x', 0.75));
    await press(page, 'Size');
    const [hub, knob] = [await findHandle(page, 'coil'), await findMark(page, '.knob')];
    await drag(page, knob, moved(knob, (hub.x - knob.x) / 4, (hub.y - knob.y) / 4));
    const coil = (await blocksOf(page))[4] ?? [];
    expect([coil[1], coil[3]]).toEqual([x, z]);
    expect(Number(coil[2])).toBeGreaterThan(Number(y));
    expect(Math.abs(Number(coil[5]))).toBeGreaterThan(25);
    expect(Number(coil[7])).toBeCloseTo(0.51 * 0.75, 1);
  });

  await press(page, 'Duplicate');
  await expectPrefabs(page, 'hump head eye eye coil coil');
  await press(page, 'Delete');
  await untilStill(page);
  const head = await findHandle(page, 'head');
  await page.mouse.click(head.x, head.y);
  await expect(page.locator('#shape-caption')).toHaveText('Head');
  await pressControl(page, 'Mouth');
  await expectPrefabs(page, 'hump head eye eye coil mouth');

  const legs = await findControl(page, 'legs.count');
  await page.mouse.click(legs.left + ((legs.right - legs.left) * 5) / 12, legs.top - 14);
  await expect.poll(async () => genesOf(await queryOf(page)).genes['legs.count']).toBe(5);

  await untilStill(page);
  await press(page, 'Walk');
  await expect(page.locator('#handles')).toBeHidden();
  // Motion is reduced here, so a creature that was not walking would hold still.
  const setOff = await pictureOf(page);
  await expect.poll(async () => difference(setOff, await pictureOf(page))).toBeGreaterThan(plain);

  await press(page, 'Close');
  const link = await copiedLink(page);
  expect(link.length).toBeLessThan(2000);
  const clean = await browser.newPage({ viewport: { width: 200, height: 200 } });
  await clean.goto(link);
  await untilRefined(clean);
  await expect(clean.locator('#name')).toHaveText(await page.locator('#name').innerText());
  expect(await blocksOf(clean)).toEqual(await blocksOf(page));
  expect(await hashIn(clean)).toBe(await hashIn(page));
  await clean.close();
});

test('a dragged wing point changes only its own genes, in one step of undo', async ({ page }) => {
  await visit(page, winged);
  await dragWingPoint(page, 'second finger', 12, -20);
  await untilStill(page);
  const names = [...new URLSearchParams(await queryOf(page)).keys()];
  expect(names.filter((name) => !name.startsWith('wings.tip2'))).toEqual([
    'seed',
    'wings.style',
    'v',
  ]);
  await press(page, 'Undo');
  await expect.poll(() => queryOf(page)).toBe(winged);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a block stays under a finger, its flesh follows, and a cancel keeps it', async ({
    page,
  }) => {
    await visit(page, gristle);
    await openShapeTab(page, 'Blocks');
    await pressControl(page, 'Start from one block');
    await pressControl(page, 'Paunch');
    await untilStill(page);
    const touch = await touchScreen(page);
    const [hump, start] = [await findHandle(page, 'hump'), await findHandle(page, 'paunch')];
    const before = { picture: await pictureOf(page), query: await queryOf(page) };
    const goal = moved(start, -10, -30);
    await touch('Start', start);
    await touch('Move', goal);
    await expect.poll(async () => distance(await findHandle(page, 'paunch'), goal)).toBeLessThan(1);
    expect(difference(before.picture, await pictureOf(page))).toBeGreaterThan(slight);
    await touch('Cancel');
    await untilStill(page);
    await expect.poll(() => queryOf(page)).not.toBe(before.query);
    expect(distance(await findHandle(page, 'paunch'), goal)).toBeLessThan(2);
    expect(distance(await findHandle(page, 'hump'), hump), 'the camera held still').toBeLessThan(1);
  });
});
