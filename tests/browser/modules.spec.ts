import { loadShipped } from '../shipped.ts';
import { expect, test } from './fixtures.ts';
import { difference, pictureOf, plain } from './pictures.ts';

test.beforeEach(async ({ page }) => {
  const body = '<link rel="icon" href="data:,"><canvas style="width:160px;height:120px"></canvas>';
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

test('player.js draws one link after another, and refuses a bad one', async ({ page, site }) => {
  const play = (link: string) =>
    page.locator('canvas').evaluate(
      async (canvas, { address, text }) => {
        Reflect.get(window, 'playing')?.delete();
        Reflect.set(window, 'playing', await (await import(address)).play(canvas, text));
      },
      { address: `${site.url}player.js`, text: link },
    );
  await play('smaug');
  const dragon = await pictureOf(page, 'canvas');
  expect([dragon.width, dragon.height]).toEqual([160, 120]);
  await expect(play('seed=a&body.nose=1')).rejects.toThrow('no gene "body.nose"');
  await play('kind=monster&seed=gristle');
  const monster = await pictureOf(page, 'canvas');
  expect(difference(dragon, monster)).toBeGreaterThan(plain);
  for (const { data } of [dragon, monster]) expect(new Set(data).size).toBeGreaterThan(100);
});
