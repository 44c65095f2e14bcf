import { loadShipped } from '../shipped.ts';
import { expect, test } from './fixtures.ts';

test.beforeEach(async ({ page }) => {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('blank');
});

test('hatchery.js builds the same bits in a browser as in Node', async ({ page, site }) => {
  const link = 'seed=e%CC%81&body.age=0.5';
  const inBrowser = await page.evaluate(
    async ({ address, text }) => (await (await import(address)).load()).hatch(text).inspect(),
    { address: `${site.url}hatchery.js`, text: link },
  );
  expect(inBrowser).toEqual((await loadShipped()).hatch(link).inspect());
});
