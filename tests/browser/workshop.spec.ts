import type { Page } from '@playwright/test';
import {
  afterFrames,
  copiedLink,
  expect,
  expectCreature,
  press,
  queryOf,
  test,
  touchScreen,
  untilRefined,
  visit,
} from './fixtures.ts';
import { expectChange, expectPicture, pictureOf, slight, stillPicture } from './pictures.ts';
import {
  centre,
  colours,
  findBand,
  findKnob,
  openValueBox,
  showGenes,
  typeGene,
} from './workshop.ts';

const bulkOf = async (page: Page) => new URLSearchParams(await queryOf(page)).get('body.bulk');

test('an edit shows live, goes into the link, and can be reset', async ({ page }) => {
  await visit(page, '?seed=smaug');
  await showGenes(page, 'body.bulk');
  await untilRefined(page);
  const original = await stillPicture(page);
  const knob = await findKnob(page, colours.text);
  await page.mouse.move(knob.x, knob.y);
  await page.mouse.down();
  await page.mouse.move(knob.x > 180 ? -50 : 500, knob.y);
  await expectChange(page, original);
  await page.mouse.up();
  await expect.poll(() => bulkOf(page)).toMatch(/^-?1$/);

  const value = await findBand(page, colours.raised, 8, 1);
  await page.mouse.click(value.left - 30, centre(value).y); // Reset
  await expectCreature(page, 'smaug');
  await expectPicture(page, original);
});

test('Undo takes back Reset all', async ({ page }) => {
  await visit(page, '?seed=smaug&body.bulk=1&body.age=1');
  await press(page, 'Workshop');
  await press(page, 'Reset all');
  await expectCreature(page, 'smaug');
  await press(page, 'Undo');
  await expectCreature(page, 'seed=smaug&body.bulk=1&body.age=1');
});

test('a value can be pasted, and a wrong one is explained', async ({ page }) => {
  await visit(page, '?seed=smaug');
  await page.evaluate(() => navigator.clipboard.writeText(' -0.25 '));
  await openValueBox(page, 'body.bulk');
  await page.keyboard.press('ControlOrMeta+v');
  await page.keyboard.press('Enter');
  await expect.poll(() => bulkOf(page)).toBe('-0.25');
  await typeGene(page, 'body.bulk', 'lots');
  await expect(page.locator('#notice')).toContainText('body.bulk must be from -1 to 1');
  expect(await bulkOf(page)).toBe('-0.25');
});

test('dragging while the history refuses, as Safari does, loses nothing', async ({ page }) => {
  await page.addInitScript(() => {
    const replaceState = history.replaceState.bind(history);
    const times: number[] = [];
    Object.assign(window, { times, isRefusing: true });
    history.replaceState = (...values) => {
      times.push(performance.now());
      if (Reflect.get(window, 'isRefusing')) throw new DOMException('Too many', 'SecurityError');
      replaceState(...values);
    };
  });
  await visit(page, '?seed=smaug');
  await showGenes(page, 'body.bulk');
  const knob = await findKnob(page, colours.text);
  await page.mouse.move(knob.x, knob.y);
  await page.mouse.down();
  await page.mouse.move(0, knob.y, { steps: 8 });
  await page.mouse.move(359, knob.y, { steps: 8 });
  await page.mouse.up();
  await afterFrames(page, 3);
  await press(page, 'Close');
  const last = '?seed=smaug&body.bulk=1&v=1';
  expect(new URL(await copiedLink(page)).search).toBe(last);

  const times: number[] = await page.evaluate(() => Reflect.get(window, 'times'));
  const gaps = times.slice(1).map((time, index) => time - (times[index] as number));
  expect(Math.min(...gaps)).toBeGreaterThan(30_000 / 100);
  await page.evaluate(() => Reflect.set(window, 'isRefusing', false));
  await expectCreature(page, last);
});

test('text is sharp and of one size, and clicks land, as the pixel ratio changes', async ({
  page,
}) => {
  await visit(page, '?seed=smaug&body.bulk=0');
  await showGenes(page, 'body.bulk');
  const session = await page.context().newCDPSession(page);
  const widths: number[] = [];
  for (const [index, ratio] of [1, 1.25, 2, 3].entries()) {
    const metrics = { width: 360, height: 480, deviceScaleFactor: ratio, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await expect.poll(async () => (await pictureOf(page, '#panel')).width).toBe(360 * ratio);

    // The heading's first line of text. Stretched or blurred, its strokes would not be this bright.
    const heading = await findBand(page, colours.text, 0.3, 0, 24);
    widths.push(heading.right - heading.left);

    const x = 80 + 60 * index;
    await page.mouse.click(x, (await findKnob(page, colours.yolk)).y);
    await expect
      .poll(async () => Math.abs((await findKnob(page, colours.yolk)).x - x))
      .toBeLessThan(3);
  }
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThan(3);
});

test('the keyboard alone can set a gene', async ({ page }) => {
  await visit(page, '?seed=smaug&body.bulk=0');
  await showGenes(page, 'body.bulk');
  await findKnob(page, colours.yolk);
  await page.locator('#panel').focus();
  for (const key of ['End', ' ', 'ArrowRight']) {
    await page.keyboard.press(key);
    await afterFrames(page, 4);
  }
  await expect.poll(async () => Number(await bulkOf(page))).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('#workshop-toggle')).toBeFocused();
});

test("a monster's views and physics work, and stay out of its link", async ({ page }) => {
  const link = '?kind=monster&seed=gristle&v=1';
  await visit(page, link);
  await showGenes(page, 'physics.view');
  await untilRefined(page);
  const skin = await stillPicture(page);
  const chosen = await findBand(page, colours.text, 11, -1);
  await page.mouse.click(chosen.right + 30, centre(chosen).y); // Springs
  await expectChange(page, skin, '#scene', slight);
  await typeGene(page, 'physics.gravity', '1.62');
  await findKnob(page, colours.yolk);
  await expectCreature(page, link);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 600 } });

  test('controls suit a finger, a tap sets, a swipe scrolls and typing works', async ({ page }) => {
    await visit(page, '?seed=smaug');
    await showGenes(page, 'body.bulk');
    const value = await findBand(page, colours.raised, 8, 1);
    expect(value.bottom - value.top).toBeGreaterThanOrEqual(42);
    const { y } = await findKnob(page, colours.text);
    await page.touchscreen.tap(20, y);
    await expect.poll(() => bulkOf(page)).toBe('-1');

    await page.touchscreen.tap(centre(value).x, centre(value).y);
    await expect(page.getByRole('textbox', { name: 'body.bulk' })).toBeFocused();
    await page.keyboard.insertText('0,5');
    await page.keyboard.press('Enter');
    await expect.poll(() => bulkOf(page)).toBe('0.5');

    await showGenes(page, 'body.');
    await afterFrames(page, 3);
    const unscrolled = await pictureOf(page, '#panel');
    const touch = await touchScreen(page);
    await touch('Start', { x: 100, y: 560 });
    await touch('Move', { x: 104, y: 400 });
    await touch('End');
    await expectChange(page, unscrolled, '#panel');
    await expectCreature(page, 'seed=smaug&body.bulk=0.5');
  });
});
