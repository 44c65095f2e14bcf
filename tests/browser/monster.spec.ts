import type { Page } from '@playwright/test';
import {
  afterFrames,
  expect,
  expectCreature,
  type Point,
  press,
  test,
  touchScreen,
  untilRefined,
  visit,
} from './fixtures.ts';
import { difference, pictureOf, plain, slight } from './pictures.ts';

const gristle = '?kind=monster&seed=gristle&v=1';

test.use({ hasTouch: true, viewport: { width: 360, height: 600 } });

// Frames keep coming, but their time moves only when a test says, however busy the machine is.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    Reflect.set(window, 'nowMs', 0);
    window.requestAnimationFrame = (draw) => request(() => draw(Reflect.get(window, 'nowMs')));
  });
});

function advance(page: Page, seconds: number): Promise<void> {
  return page.evaluate(async (totalMs) => {
    for (let leftMs = totalMs; leftMs > 0; leftMs -= 100) {
      Reflect.set(window, 'nowMs', Reflect.get(window, 'nowMs') + Math.min(leftMs, 100));
      await new Promise(requestAnimationFrame);
    }
  }, seconds * 1000);
}

/** The points of a grid at which a press would take hold of something. It uses the mouse. */
function findFlesh(page: Page, spacing = 24): Promise<Point[]> {
  return page.locator('#scene').evaluate((canvas, step) => {
    const found = [];
    for (let y = 12; y < innerHeight; y += step) {
      for (let x = 12; x < innerWidth; x += step) {
        const at = { pointerId: 1, clientX: x, clientY: y };
        canvas.dispatchEvent(new PointerEvent('pointerdown', at));
        if (canvas.hasAttribute('data-holding')) found.push({ x, y });
        canvas.dispatchEvent(new PointerEvent('pointercancel', at));
      }
    }
    return found;
  }, spacing);
}

/** The point of flesh that is nearest to the middle of it all, and that middle. */
async function findMonster(page: Page): Promise<{ spot: Point; middle: Point }> {
  const flesh = await findFlesh(page);
  expect(flesh.length, 'the monster is in view').toBeGreaterThan(3);
  const mean = (axis: keyof Point) => flesh.reduce((sum, at) => sum + at[axis], 0) / flesh.length;
  const middle = { x: mean('x'), y: mean('y') };
  const distance = (at: Point) => Math.hypot(at.x - middle.x, at.y - middle.y);
  return { spot: flesh.reduce((a, b) => (distance(b) < distance(a) ? b : a)), middle };
}

test('the switch keeps the seed, and the hint stays until the first touch', async ({ page }) => {
  await visit(page, '?seed=gristle');
  await page.getByText('monster', { exact: true }).click();
  await expectCreature(page, gristle);
  await expect(page.locator('#hint')).toBeVisible();
  await findMonster(page);
  await expect(page.locator('#hint')).toBeHidden();
  await visit(page, gristle);
  await expect(page.locator('#toys')).toBeVisible();
  await expect(page.locator('#hint')).toBeHidden();
});

test('a tap pokes once, even within one frame, and the keyboard pokes too', async ({ page }) => {
  const pictureAfter = async (act: (spot: Point) => Promise<void>) => {
    await visit(page, gristle);
    await untilRefined(page);
    await act((await findMonster(page)).spot);
    await page.locator('#scene').dispatchEvent('pointerleave'); // so that its eyes follow nothing
    await advance(page, 0.1);
    return pictureOf(page);
  };
  const untouched = await pictureAfter(async () => {});
  const tapped = await pictureAfter(({ x, y }) => page.touchscreen.tap(x, y));
  const clicked = await pictureAfter(async ({ x, y }) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await afterFrames(page, 2);
    await page.mouse.up();
  });
  const keyed = await pictureAfter(() => page.locator('#scene').press('Space'));
  expect(difference(untouched, tapped)).toBeGreaterThan(slight);
  expect(difference(clicked, tapped)).toBeLessThan(slight / 10);
  expect(difference(untouched, keyed)).toBeGreaterThan(slight);
});

test('a flick throws the monster, and it comes down in view', async ({ page }) => {
  await visit(page, gristle);
  const rest = await findMonster(page);
  await page.mouse.move(rest.spot.x, rest.spot.y);
  await page.mouse.down();
  for (let frame = 1; frame <= 8; frame++) {
    await page.mouse.move(rest.spot.x + 4 * frame, rest.spot.y - 22 * frame);
    await advance(page, 1 / 60);
  }
  await page.mouse.up();
  const released = await findMonster(page);
  await advance(page, 0.15);
  const flying = await findMonster(page);
  expect(flying.middle.y).toBeLessThan(released.middle.y - 10);
  await advance(page, 4);
  expect((await findMonster(page)).middle.y).toBeGreaterThan(flying.middle.y);
});

test('a grab ends on a cancel, with a second finger, and outside the window', async ({ page }) => {
  await visit(page, gristle);
  const touch = await touchScreen(page);
  const high = { x: 180, y: 90 };
  const liftByFinger = async (spot: Point) => {
    await touch('Start', spot);
    await touch('Move', high);
    await advance(page, 0.8);
  };
  const gestures: Record<string, (spot: Point) => Promise<void>> = {
    async cancel(spot) {
      await liftByFinger(spot);
      await touch('Cancel');
    },
    async 'second finger'(spot) {
      await liftByFinger(spot);
      await touch('Start', high, { x: 20, y: 300 });
      await advance(page, 0.1);
      await touch('End');
    },
    async outside(spot) {
      await page.mouse.move(spot.x, spot.y);
      await page.mouse.down();
      await page.mouse.move(high.x, high.y);
      await advance(page, 0.8);
      await page.mouse.move(high.x, -5);
      await page.mouse.up();
    },
  };
  for (const [name, gesture] of Object.entries(gestures)) {
    await test.step(name, async () => {
      const rest = await findMonster(page);
      await gesture(rest.spot);
      const lifted = (await findMonster(page)).middle.y;
      expect(lifted).toBeLessThan(rest.middle.y - 30);
      await advance(page, 3);
      expect((await findMonster(page)).middle.y).toBeGreaterThan((lifted + rest.middle.y) / 2);
    });
  }
});

for (const name of ['Drop a ball', 'Add a monster']) {
  test(`${name} brings something to hold, and Tidy up takes it away`, async ({ page }) => {
    await visit(page, gristle);
    await untilRefined(page);
    const alone = await pictureOf(page);
    await press(page, name);
    await expect(async () => {
      await advance(page, 0.1);
      expect(difference(alone, await pictureOf(page))).toBeGreaterThan(plain);
    }).toPass({ intervals: [0] });
    await advance(page, 1);
    const finerThanABall = 10;
    const together = (await findFlesh(page, finerThanABall)).length;
    await press(page, 'Tidy up');
    expect((await findFlesh(page, finerThanABall)).length).toBeLessThan(together);
    await expectCreature(page, gristle);
  });
}
