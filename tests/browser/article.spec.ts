import { AxeBuilder } from '@axe-core/playwright';
import { expect, expectDrawn, test } from './blog.ts';
import { genesOf } from './fixtures.ts';

test('the example article works on another origin, and passes axe', async ({ page, origins }) => {
  await page.goto(`${origins.blog}article`);
  for (const creature of await page.locator('hatchery-creature').all()) {
    await creature.scrollIntoViewIfNeeded();
    await expectDrawn(creature);
  }
  await page.getByLabel('Seed').fill('biscuit');
  await page.keyboard.press('Enter');
  await expect(page.locator('#named + figcaption')).toContainText(genesOf('biscuit').name);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expectDrawn(page.frameLocator('iframe').locator('hatchery-creature'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
