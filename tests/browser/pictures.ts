import { expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { afterFrames } from './fixtures.ts';

/** The pixels of a canvas's next frame, without anything that lies over it. */
export async function pictureOf(page: Page, selector = '#scene'): Promise<PNG> {
  const address = await page.locator(selector).evaluate(
    (canvas: HTMLCanvasElement) =>
      // This runs after the page's own callback, while the drawing buffer still holds the frame.
      new Promise<string>((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL()))),
  );
  return decode(address);
}

export function decode(dataAddress: string): PNG {
  return PNG.sync.read(Buffer.from(dataAddress.slice(dataAddress.indexOf(',') + 1), 'base64'));
}

/** The share of pixels that differ by more than a change of sampling would make them. */
export function difference(first: PNG, second: PNG): number {
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    const gap = (channel: number) =>
      Math.abs(first.data.readUInt8(at + channel) - second.data.readUInt8(at + channel));
    if (Math.max(gap(0), gap(1), gap(2)) > 40) count++;
  }
  return count / (first.width * first.height);
}

export const slight = 0.004;
export const plain = 0.012;

/** Waits for the camera to come to rest. */
export async function stillPicture(page: Page): Promise<PNG> {
  let picture = await pictureOf(page);
  await expect(async () => {
    const earlier = picture;
    await afterFrames(page, 3);
    picture = await pictureOf(page);
    expect(difference(earlier, picture)).toBeLessThan(slight / 10);
  }).toPass({ intervals: [0] });
  return picture;
}

export async function expectChange(page: Page, from: PNG, selector = '#scene', least = plain) {
  await expect
    .poll(async () => difference(from, await pictureOf(page, selector)))
    .toBeGreaterThan(least);
}

export async function expectPicture(page: Page, wanted: PNG): Promise<void> {
  await expect.poll(async () => difference(wanted, await pictureOf(page))).toBeLessThan(slight);
}
