import type { Page } from '@playwright/test';
import { afterFrames, expect, type Point, queryOf } from './fixtures.ts';
import { openTab } from './workshop.ts';

// The shape editor's handles, found where they are drawn.

/** Opens the tab, Blocks or Wings, and waits for its handles. */
export async function openShapeTab(page: Page, title: string): Promise<void> {
  await openTab(page, title);
  await expect(page.locator('#handles g').first()).toBeAttached();
  await untilStill(page);
}

/** Waits until the creature has caught up with its edits and the camera has come to rest. */
export async function untilStill(page: Page): Promise<void> {
  await afterFrames(page, 2);
  await expect(page.locator('html')).toHaveAttribute('data-detail', 'screen');
  await expect(async () => {
    const before = await page.locator('#handles').innerHTML();
    await afterFrames(page, 2);
    expect(await page.locator('#handles').innerHTML()).toBe(before);
  }).toPass({ intervals: [0] });
}

/** The point at `share` of the way along the first mark that matches. */
export function findMark(page: Page, selector: string, share = 0): Promise<Point> {
  return page
    .locator(`#handles ${selector} path`)
    .first()
    .evaluate((path: SVGPathElement, along) => {
      const { x, y } = path.getPointAtLength(along * path.getTotalLength());
      return { x, y };
    }, share);
}

export const findHandle = (page: Page, name: string) => findMark(page, `[data-name="${name}"]`);

export const moved = (point: Point, x: number, y: number) => ({ x: point.x + x, y: point.y + y });

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** With the mouse. It waits for the link to change. */
export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  const before = await queryOf(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => queryOf(page)).not.toBe(before);
}

/** Drags a point of the wing, such as `first finger`, by some CSS pixels. */
export async function dragWingPoint(page: Page, name: string, x: number, y: number): Promise<void> {
  await openShapeTab(page, 'Wings');
  const start = await findHandle(page, name);
  await drag(page, start, moved(start, x, y));
}
