import {
  expect,
  expectCreature,
  test,
  touchScreen,
  untilReady,
  untilRefined,
  visit,
} from './fixtures.ts';
import { expectChange, expectPicture, pictureOf, stillPicture } from './pictures.ts';
import { colours, findKnob, showGenes } from './workshop.ts';

test('the mouse, the wheel, a pinch and the keyboard move the camera', async ({ page }) => {
  await visit(page, '?seed=smaug');
  await untilRefined(page);
  const home = await stillPicture(page);
  const touch = await touchScreen(page);
  const moves = {
    async drag() {
      await page.mouse.move(4, 150);
      await page.mouse.down();
      await page.mouse.move(150, 150);
      await page.mouse.up();
    },
    wheel: () => page.mouse.wheel(0, -400),
    async pinch() {
      // From the edges, since a finger on the creature would take hold of it.
      await touch('Start', { x: 4, y: 150 }, { x: 356, y: 150 });
      await touch('Move', { x: 100, y: 150 }, { x: 260, y: 150 });
      await touch('End');
    },
    async keys() {
      for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', '+'])
        await page.keyboard.press(key);
    },
  };
  for (const [name, move] of Object.entries(moves)) {
    await test.step(name, async () => {
      await move();
      await expectChange(page, home);
      await page.keyboard.press('0');
      await expectPicture(page, home);
    });
  }
});

test('lost contexts come back with the edits intact', async ({ page }) => {
  const link = '?seed=smaug&body.bulk=1&v=1';
  await visit(page, link);
  await showGenes(page, 'body.bulk');
  const knob = await findKnob(page, colours.yolk);
  await untilRefined(page);
  const before = await stillPicture(page);
  for (const selector of ['#scene', '#panel']) {
    await page.locator(selector).evaluate(async (canvas: HTMLCanvasElement) => {
      const next = (type: string) => new Promise((done) => canvas.addEventListener(type, done));
      const control = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      control?.loseContext();
      await next('webglcontextlost');
      await new Promise(requestAnimationFrame);
      control?.restoreContext();
      await next('webglcontextrestored');
    });
  }
  await expectPicture(page, before);
  expect(await findKnob(page, colours.yolk)).toEqual(knob);
  await expectCreature(page, link);
});

test.describe('with motion allowed', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the creature hatches at card detail, is refined, and moves', async ({ page }) => {
    await page.addInitScript(() => {
      const seen = new Set<string | undefined>();
      Object.assign(window, { seen });
      const note = () => seen.add(document.documentElement.dataset.detail);
      new MutationObserver(note).observe(document, {
        subtree: true,
        attributeFilter: ['data-detail'],
      });
    });
    await visit(page, '?seed=smaug');
    await untilRefined(page);
    expect(await page.evaluate(() => [...Reflect.get(window, 'seen')])).toEqual(['card', 'screen']);
    await expectChange(page, await pictureOf(page), '#scene', 0.002);

    // Faster than any of them can hatch.
    for (const seed of ['a', 'b', 'c']) {
      await page.locator('#seed').fill(seed);
      await page.keyboard.press('Enter');
    }
    await expectCreature(page, 'c');
  });
});

test('the site works under a path prefix, with its wasm sent as any type', async ({ page }) => {
  await page.route('**/*', async (route) => {
    const url = route.request().url();
    if (!url.includes('/deep/prefix/')) return route.abort();
    const response = await route.fetch({ url: url.replace('deep/prefix/', '') });
    return route.fulfill({ response, ...(url.endsWith('.wasm') && { contentType: 'text/plain' }) });
  });
  await page.goto('deep/prefix/?seed=smaug');
  await untilReady(page);
  await showGenes(page, 'body.bulk');
  await findKnob(page, colours.text);
  expect(new URL(page.url()).pathname).toBe('/deep/prefix/');
});

test('a browser without WebGL2 gets a clear message', async ({
  playwright,
  launchOptions,
  site,
}) => {
  const args = [...(launchOptions.args ?? []), '--disable-webgl2'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  await page.goto(site.url);
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error');
  await expect(page.getByText('This browser has no WebGL2')).toBeVisible();
  await browser.close();
});

test('a missing wasm file gets a plain error', async ({ page, faults }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto('?seed=smaug');
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error');
  await expect(page.getByText(/Cannot load .*\.wasm: the server answered 404/)).toBeVisible();
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
});
