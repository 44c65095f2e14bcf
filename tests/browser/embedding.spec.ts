// What goes wrong for embeds in other people's pages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { repository } from '../scratch.ts';
import {
  expect,
  expectDrawn,
  expectIdle,
  expectRedrawn,
  expectState,
  fleshOf,
  pictureIn,
  setAttributes,
  spacer,
  tallied,
  test,
} from './blog.ts';
import { afterFrames, genesOf, type Point, touchScreen } from './fixtures.ts';
import { difference, slight } from './pictures.ts';

const smaug = '<hatchery-creature seed="smaug"></hatchery-creature>';
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });
  const query = 'kind=monster&seed=gristle&background=transparent';
  const ways = {
    element: () =>
      `<hatchery-creature link="${query}" background="transparent"></hatchery-creature>`,
    frame: (site: string) => `<iframe src="${site}embed.html?${query}"></iframe>`,
  };

  for (const [way, markup] of Object.entries(ways)) {
    test(`the ${way} lets the article scroll, and holds a drag on its creature`, async ({
      page,
      read,
      origins,
    }) => {
      await read(`<div style="height:250px"></div>${markup(origins.hatchery)}${spacer}`);
      const creature = (way === 'frame' ? page.frameLocator('iframe') : page).locator(
        'hatchery-creature',
      );
      const atRest = await expectDrawn(creature);
      const flesh = await fleshOf(creature);
      const background = { x: 14, y: 264 };
      const touch = await touchScreen(page);
      const swipeUp = async ({ x, y }: Point) => {
        await touch('Start', { x, y });
        for (let step = 1; step <= 5; step++) await touch('Move', { x, y: y - step * 16 });
      };
      const expectScroll = async (act: () => Promise<void>) => {
        await act();
        await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
        await expect(async () => {
          await page.evaluate(() => scrollTo(0, 0));
          await afterFrames(page, 4);
          expect(await scrolled(page)).toBe(0);
        }).toPass({ intervals: [0] });
      };

      await expectScroll(async () => {
        await swipeUp(background);
        await touch('Cancel');
      });
      await page.mouse.move(flesh.x, flesh.y);
      await expectScroll(() => page.mouse.wheel(0, 100));
      await expectScroll(() => page.keyboard.press('Space'));
      expect(difference(atRest, await pictureIn(creature))).toBe(0);

      await swipeUp(flesh);
      await expectRedrawn(creature, atRest, 0.05);
      await expect(creature.locator('[data-holding]')).toBeAttached();
      await touch('End');
      await expect(creature.locator('[data-holding]')).not.toBeAttached();
      expect(await scrolled(page)).toBe(0);

      await page.mouse.click(background.x, background.y);
      // Chromium may drop a smooth scroll that starts in a long frame, and a new creature is at rest.
      await setAttributes(creature, { link: 'kind=monster&seed=rested' });
      await expectState(creature, 'ready');
      await expectScroll(() => page.keyboard.press('Space'));
    });
  }
});

test('a sandboxed frame works, with no isolation and no storage', async ({
  page,
  read,
  origins,
}) => {
  const address = `${origins.hatchery}embed.html?seed=smaug&body.age=1&v=1&framing=portrait`;
  await read(`<iframe sandbox="allow-scripts" src="${address}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expectState(frame.locator('html'), 'ready');
  await expectDrawn(frame.locator('hatchery-creature[framing=portrait]'));
  const link = origins.hatchery + genesOf('seed=smaug&body.age=1').link;
  await expect(frame.getByRole('link')).toHaveAttribute('href', link);
  expect(await frame.locator('html').evaluate(() => crossOriginIsolated)).toBe(false);
  await expect(frame.locator('html').evaluate(() => localStorage.length)).rejects.toThrow(
    /sandbox/,
  );
});

test('a strict policy is not violated, and a stricter one is explained', async ({
  page,
  origins,
  faults,
}) => {
  const site = new URL(origins.hatchery).origin;
  const visit = (policy: string) => page.goto(origins.post(origins.script + smaug, policy));
  const creature = page.locator('hatchery-creature');
  const rest = "default-src 'none'; img-src 'self'; require-trusted-types-for 'script'";
  await visit(`script-src 'self' ${site} 'wasm-unsafe-eval'; connect-src ${site}; ${rest}`);
  await expectDrawn(creature);
  await expect(creature).toHaveCSS('display', 'block');
  expect([await tallied(page, 'violations'), faults]).toEqual([[], []]);

  await visit(`script-src 'self' ${site}; connect-src ${site}`);
  await expect(creature.getByRole('alert')).toContainText("'wasm-unsafe-eval' in the script-src");
  await visit(`script-src ${site} 'wasm-unsafe-eval'; connect-src 'self'`);
  await expect(creature.getByRole('alert')).toContainText(`${site} in connect-src`);
  faults.length = 0;
});

test('a .wasm of the wrong type loads, and a missing one is an error', async ({
  page,
  read,
  faults,
}) => {
  const headers = { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/plain' };
  const creature = page.locator('hatchery-creature');
  await page.route('**/*.wasm', async (route) =>
    route.fulfill({ response: await route.fetch(), headers }),
  );
  await read(smaug);
  await expectDrawn(creature);

  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404, headers }));
  await read(smaug);
  await expectState(creature, 'error');
  await expect(creature.getByRole('alert')).toHaveText(
    /^Cannot load .*wasm: the server answered 404$/,
  );
  await expect(creature.locator('i')).toBeHidden();
  faults.length = 0;
});

for (const cached of ['its entry script', 'all its scripts']) {
  test(`an embed outlives a deploy, with ${cached} cached`, async ({ page, origins, faults }) => {
    // The earlier deploy is this one, with other hashes in the names of the files that are gone.
    const gone =
      cached === 'all its scripts' ? /(player-\w+-)(?=[\w-]+\.wasm)/g : /(assets\/embed-player-)/g;
    const headers = { 'Access-Control-Allow-Origin': '*' };
    const serveEarlier = (path: string, edit: (script: string) => string) =>
      page.route(origins.hatchery + path, (route) => {
        const file = route.request().url().slice(origins.hatchery.length).replace('cached-', '');
        const body = edit(readFileSync(join(repository, 'dist', file), 'utf8'));
        return route.fulfill({ body, headers, contentType: 'text/javascript' });
      });
    await serveEarlier('hatchery-creature.js', (script) => {
      expect(script, 'an import that could not be caught').not.toMatch(/\bimport\s*[{*"'`\w]/);
      return script.replace(gone, '$1gone-').replace(/assets\/(?!.*gone-)/, '$&cached-');
    });
    await serveEarlier('assets/cached-*', (script) => script.replace(gone, '$1gone-'));
    const missed: string[] = [];
    page.on('request', (request) => request.url().includes('gone-') && missed.push(request.url()));

    await page.goto(origins.post(`${origins.script}<div style="width:160px">${smaug}</div>`));
    await expectDrawn(page.locator('hatchery-creature'));
    expect(missed).toHaveLength(1);
    faults.length = 0;
  });
}

test('30 embeds all draw, on one context, and come back after it is lost', async ({
  page,
  read,
}) => {
  const embeds = Array.from({ length: 30 }, (_, index) => {
    const link = index % 10 === 9 ? `kind=monster&seed=egg${index}` : `seed=egg${index}&body.age=1`;
    return `<hatchery-creature link="${link}" background="transparent" style="float:left;width:64px;height:48px"></hatchery-creature>`;
  });
  await read(embeds.join('') + spacer);
  const creatures = page.locator('hatchery-creature');
  for (const creature of await creatures.all()) await expectDrawn(creature);
  expect(await page.evaluate(() => tally.contexts.length)).toBe(1);

  // Far from the viewport most are forgotten, but their pictures stay.
  const [first, last] = [creatures.first(), creatures.last()];
  const before = [await pictureIn(first), await pictureIn(last)] as const;
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => tallied(page, 'glObjects')).toBe(0);
  expect(difference(before[0], await pictureIn(first))).toBe(0);
  await creatures.evaluateAll((all) => all.slice(1, -1).map((creature) => creature.remove()));
  await page.evaluate(() => scrollTo(0, 0));
  await setAttributes(first, { camera: '90' });
  await setAttributes(last, { camera: '90' });
  await expectRedrawn(first, before[0]);
  await expectRedrawn(last, before[1]);

  const loser = await page.evaluateHandle(() =>
    tally.contexts[0]?.getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension?.loseContext());
  await setAttributes(first, { camera: null });
  await setAttributes(last, { camera: null });
  await expectIdle(page);
  await loser.evaluate((extension) => extension?.restoreContext());
  await expect.poll(async () => difference(before[0], await pictureIn(first))).toBeLessThan(slight);
  await expect.poll(async () => difference(before[1], await pictureIn(last))).toBeLessThan(slight);
});

test('without WebGL2 it says so', async ({ page, read }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await read(smaug);
  await expectState(page.locator('hatchery-creature'), 'error');
  await expect(page.getByRole('alert')).toContainText('no WebGL2');
});
