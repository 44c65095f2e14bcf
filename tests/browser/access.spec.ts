import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, expectCreature, test, visit } from './fixtures.ts';
import { expectChange, stillPicture } from './pictures.ts';

async function expectNoViolation(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** Presses Tab until it reaches the control. */
async function tabTo(page: Page, selector: string): Promise<void> {
  const control = page.locator(selector);
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${selector}`);
}

async function use(page: Page, selector: string, key = 'Enter'): Promise<void> {
  await tabTo(page, selector);
  await page.keyboard.press(key);
}

test('the whole page works by keyboard, and passes axe in each state', async ({ page }) => {
  await visit(page, '?kind=monster&seed=gristle');
  await expectNoViolation(page);
  const atRest = await stillPicture(page);
  await use(page, '#scene', 'Space');
  await expectChange(page, atRest, '#scene', 0.004);

  await tabTo(page, '#seed');
  await page.keyboard.type('pudding\n');
  await expectCreature(page, 'kind=monster&seed=pudding');

  await use(page, '#share-open');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('pudding');
  await expect(page.locator('hatchery-creature')).toHaveAttribute('data-state', 'ready');
  await use(page, '#share :checked', 'ArrowRight');
  await expect(page.locator('#share-snippet')).toHaveValue(/^<iframe/);
  await expectNoViolation(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('#share-open')).toBeFocused();

  await use(page, '#export-open');
  await expect(page.locator('#export footer')).toBeVisible();
  await expectNoViolation(page);
  await page.keyboard.press('Escape');

  await use(page, '#workshop-toggle');
  await expect(page.locator('#workshop')).toBeVisible();
  await expectNoViolation(page);
  await page.keyboard.press('Escape');

  await use(page, '#kinds :checked', 'ArrowRight');
  await expect(page.locator('#sprite-grid').getByRole('radio').first()).toBeAttached();
  await expectNoViolation(page);
});

test('embed.html passes axe, also when it fails', async ({ page }) => {
  await page.setViewportSize({ width: 200, height: 150 });
  await visit(page, 'embed.html?kind=monster');
  await expectNoViolation(page);
  await page.goto('embed.html?seed=smaug&v=99');
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error');
  await expectNoViolation(page);
});
