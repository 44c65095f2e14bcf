import type { PNG } from 'pngjs';
import { expect, genesOf, press, test, untilRefined, visit } from './fixtures.ts';
import { expectChange, pictureOf, stillPicture } from './pictures.ts';

// Blue, so that any orange in the picture is flame.
const fireDragon =
  '?seed=smaug&body.archetype=sovereign&nature.element=fire&nature.habitat=sea' +
  '&colour.primaryHue=250&colour.secondaryHue=250&colour.bellyHue=250&colour.accentHue=250&v=1';

function flameShare({ data, width, height }: PNG): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    if (red > 225 && green > 90 && green < 190 && blue < 70) count++;
  }
  return count / (width * height);
}

test('a dragon shows its traits, and holds still until the ground is tapped', async ({ page }) => {
  await visit(page, '?seed=smaug');
  const { traits } = genesOf('smaug');
  for (const name of ['size', 'speed', 'range', 'strategy', 'attacks']) {
    await expect(page.locator('#traits')).toContainText(`${name}${traits[name]}`);
  }
  await untilRefined(page);
  const resting = await stillPicture(page);
  await page.mouse.click(6, 200);
  await expectChange(page, resting);
});

test('a poked dragon breathes fire', async ({ page }) => {
  await visit(page, fireDragon);
  await untilRefined(page);
  const calm = flameShare(await stillPicture(page));
  await page.locator('#scene').press('Space');
  await expect
    .poll(async () => flameShare(await pictureOf(page)), { intervals: [0] })
    .toBeGreaterThan(calm + 0.002);
});

test('a lure rouses a monster', async ({ page }) => {
  await visit(page, '?kind=monster&seed=gristle');
  await untilRefined(page);
  const resting = await stillPicture(page);
  await press(page, 'Drop a lure');
  await expectChange(page, resting);
});
