import type { Page } from '@playwright/test';
import { afterFrames, expect, type Point, press } from './fixtures.ts';
import { pictureOf } from './pictures.ts';

// The panel is only pixels, so these find its controls as a user does: by their looks.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The left end of its first row of pixels. */
  crown: number;
}

export type Colour = [red: number, green: number, blue: number];

export const colours = {
  text: [0xf8, 0xf1, 0xe4],
  raised: [0x2c, 0x27, 0x36],
  yolk: [0xff, 0xbe, 0x4a],
} satisfies Record<string, Colour>;

export const centre = (box: Box): Point => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

/**
 * The bands of the panel that hold a run of the colour at least `run` CSS
 * pixels long. From the top down, in the page's CSS pixels.
 */
async function findBands(
  page: Page,
  colour: Colour,
  run: number,
  tolerance: number,
): Promise<Box[]> {
  await afterFrames(page, 3);
  const clip = await page.locator('#panel').boundingBox();
  if (!clip) return [];
  const picture = await pictureOf(page, '#panel');
  const ratio = picture.width / clip.width;
  const matches = (x: number, y: number) =>
    colour.every(
      (level, channel) =>
        Math.abs(picture.data.readUInt8((y * picture.width + x) * 4 + channel) - level) < tolerance,
    );
  const bands: Box[] = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0, start = 0; x < picture.width; x++) {
      if (!matches(x, y)) start = x + 1;
      if (x + 1 - start < run * ratio) continue;
      const band = bands.at(-1);
      if (!band || band.bottom < y)
        bands.push({ left: start, crown: start, top: y, right: x + 1, bottom: y + 1 });
      else {
        band.left = Math.min(band.left, start);
        band.right = Math.max(band.right, x + 1);
        band.bottom = y + 1;
      }
    }
  }
  return bands.map((band) => ({
    left: clip.x + band.left / ratio,
    crown: clip.x + band.crown / ratio,
    top: clip.y + band.top / ratio,
    right: clip.x + band.right / ratio,
    bottom: clip.y + band.bottom / ratio,
  }));
}

export async function findBand(
  page: Page,
  colour: Colour,
  run: number,
  index: number,
  tolerance = 4,
) {
  let band: Box | undefined;
  await expect(async () => {
    band = (await findBands(page, colour, run, tolerance)).at(index);
    expect(band).toBeDefined();
  }).toPass({ intervals: [0] });
  return band as Box;
}

/** Opens the workshop with only the genes that match on show. */
export async function showGenes(page: Page, filter: string): Promise<void> {
  if (await page.locator('#workshop').isHidden()) await press(page, 'Workshop');
  await page.getByRole('searchbox').fill(filter);
}

/** The lowest slider's knob, which turns yellow once it is edited, as part of its track does. */
export async function findKnob(page: Page, colour: Colour): Promise<Point> {
  const run = 11;
  const band = await findBand(page, colour, run, -1);
  return { x: band.crown + run / 2, y: centre(band).y };
}

export async function openValueBox(page: Page, gene: string): Promise<void> {
  await showGenes(page, gene);
  const { x, y } = centre(await findBand(page, colours.raised, 8, 1)); // 0 is the heading
  await page.mouse.click(x, y);
  await expect(page.getByRole('textbox', { name: gene })).toBeFocused();
}

export async function typeGene(page: Page, gene: string, text: string): Promise<void> {
  await openValueBox(page, gene);
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
  await afterFrames(page, 3);
}

/** Opens the workshop at a tab. */
export async function openTab(page: Page, title: string): Promise<void> {
  if (await page.locator('#workshop').isHidden()) await press(page, 'Workshop');
  await page.getByRole('tab', { name: title }).click();
}

/** Scrolls a named control of the panel into view, and gives its place on the page. */
export async function findControl(page: Page, name: string): Promise<Box> {
  const found = await page.waitForFunction((sought) => {
    const canvas = document.getElementById('panel') as HTMLElement;
    const area: DOMRect | null = Reflect.get(canvas, 'locate')(sought);
    if (!area || canvas.parentElement?.parentElement?.getAnimations().length) return null;
    const { x, y } = canvas.getBoundingClientRect();
    const [left, top] = [x + area.x, y + area.y];
    return { left, top, crown: left, right: left + area.width, bottom: top + area.height };
  }, name);
  return (await found.jsonValue()) as Box;
}

export async function pressControl(page: Page, name: string): Promise<void> {
  const { x, y } = centre(await findControl(page, name));
  await page.mouse.click(x, y);
  await afterFrames(page, 4);
}
