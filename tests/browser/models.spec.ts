import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadShipped } from '../shipped.ts';
import { expect, expectCreature, press, test, visit } from './fixtures.ts';

test.use({ viewport: { width: 420, height: 720 }, reducedMotion: 'reduce' });

const link = '?seed=smaug&neck.count=2&v=1';

async function downloaded(page: Page): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('the Export menu writes a GLB that reopens, and an STL', async ({ page }) => {
  test.slow();
  const creature = (await loadShipped()).hatch(link, { detail: 'card' });
  await visit(page, link);
  await page.locator('#export-open').click();
  const menu = page.locator('#export');

  await menu.getByText('3D model', { exact: true }).click();
  await menu.getByText('Low', { exact: true }).click();
  await menu.getByText('Root motion').click();
  await menu.getByText('Limit triangles').click();
  await menu.getByLabel('Most triangles').fill('6000');
  const glb = await downloaded(page);
  expect(glb.name).toBe('smaug.glb');
  const options = { detail: 'card', triangles: 6000, rootMotion: true } as const;
  expect(glb.bytes.equals(await creature.glb(options))).toBe(true);

  await menu.getByText('3D print', { exact: true }).click();
  await menu.getByText('Choose its size').click();
  await menu.getByLabel('Longest side in mm').fill('40');
  const stl = await downloaded(page);
  expect(stl.name).toBe('smaug.stl');
  expect(stl.bytes.equals(await creature.stl({ size: 40 }))).toBe(true);

  await visit(page, '?seed=another');
  const dataTransfer = await page.evaluateHandle((base64) => {
    const data = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    data.items.add(new File([bytes], 'smaug.glb'));
    return data;
  }, glb.bytes.toString('base64'));
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expectCreature(page, link);
});
