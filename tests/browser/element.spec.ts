import {
  expect,
  expectDrawn,
  expectIdle,
  expectRedrawn,
  expectState,
  pictureIn,
  setAttributes,
  spacer,
  tallied,
  test,
  workInTenFrames,
} from './blog.ts';
import { afterFrames, genesOf } from './fixtures.ts';
import { difference, slight } from './pictures.ts';

const smaug = '<hatchery-creature seed="smaug"></hatchery-creature>';

test('it follows seed, kind and link, and says what it shows', async ({ page, read, origins }) => {
  await read(smaug);
  const creature = page.locator('hatchery-creature');
  const changes: [Record<string, string>, string][] = [
    [{}, 'smaug'],
    [{ seed: 'a+b&c#d 100% <b>竜' }, `seed=${encodeURIComponent('a+b&c#d 100% <b>竜')}`],
    [{ kind: ' Monster', seed: 'gristle' }, 'kind=monster&seed=gristle'],
    [{ link: 'https://example.org/?seed=smaug&amp;body.age=1&amp;v=1.' }, 'seed=smaug&body.age=1'],
  ];
  for (const [attributes, link] of changes) {
    await setAttributes(creature, attributes);
    await expectDrawn(creature);
    const genes = genesOf(link);
    await expect(creature.getByRole('img')).toHaveAccessibleName(RegExp(`^${genes.name}, an? \\w`));
    await expect(creature.getByRole('link')).toHaveAttribute('href', origins.hatchery + genes.link);
  }
  expect(await tallied(page, 'events')).toEqual(
    changes.map(([, link]) => `ready: ${genesOf(link).name}`),
  );
  // One context for both kinds, and one module for each.
  expect(await page.evaluate(() => [tally.contexts.length, tally.memories.length])).toEqual([1, 2]);
});

test('it follows background, framing and camera, and names a bad value', async ({ page, read }) => {
  await read(smaug);
  const creature = page.locator('hatchery-creature');
  const first = await expectDrawn(creature);
  expect([first.width, first.height, first.data[3]]).toEqual([160, 120, 255]);

  const looks = [
    ['framing', 'portrait'],
    ['camera', '90deg, 10'],
    ['camera', '0 0 2'],
  ] as const;
  for (const [name, value] of looks) {
    await setAttributes(creature, { [name]: value });
    await expectRedrawn(creature, first);
    await setAttributes(creature, { [name]: null });
    await expect
      .poll(async () => difference(first, await pictureIn(creature)))
      .toBeLessThan(slight);
  }
  await setAttributes(creature, { background: 'transparent' });
  await expect.poll(async () => (await pictureIn(creature)).data[3]).toBe(0);
  await setAttributes(creature, { background: 'Teal' });
  await expect(creature.locator('canvas')).toHaveCSS('background-color', 'rgb(0, 128, 128)');

  const refusals = [
    ['background', 'plaid', 'background must be scene, transparent or a colour, not "plaid"'],
    ['framing', '<b>', 'framing must be full or portrait, not "<b>"'],
    ['camera', '0 0 1e99', 'camera must be'],
    ['turntable', 'fast', 'turntable must be'],
    ['kind', 'yeti', 'kind must be dragon or monster, not "yeti"'],
    ['link', 'seed=a&body.nose=1', 'no gene "body.nose"'],
  ] as const;
  let last = 'background';
  for (const [name, value, message] of refusals) {
    await setAttributes(creature, { [last]: null, [name]: value });
    await expect(creature.getByRole('alert')).toContainText(message);
    await expectState(creature, 'error');
    expect((await tallied(page, 'events')).at(-1)).toContain(message);
    last = name;
  }
  await setAttributes(creature, { link: null });
  await expectDrawn(creature);
});

test('it waits behind its poster until it is near, and works only in view', async ({
  page,
  read,
  origins,
}) => {
  const downloads: string[] = [];
  page.on('request', (request) => downloads.push(request.url()));
  const poster = await page.request.get(`${origins.blog}article`).then(async (response) => {
    return /rel="icon" href="(.*?)"/.exec(await response.text())?.[1];
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await read(`${spacer}<hatchery-creature seed="smaug" poster="${poster}"></hatchery-creature>`);
  const creature = page.locator('hatchery-creature');
  await expectState(creature, 'loading');
  await expect(creature.locator('img')).toBeVisible();
  await expectIdle(page);
  expect(downloads.filter((address) => address.includes('player'))).toEqual([]);

  await page.evaluate(() => scrollTo(0, 2300)); // near, but not in view
  await expectDrawn(creature);
  await expect(creature.locator('img')).toBeHidden();
  await expectIdle(page);

  await creature.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await workInTenFrames(page)).draws).toBeGreaterThan(0);
  await setAttributes(creature, { still: '' });
  await expectIdle(page);
  const still = await pictureIn(creature);
  await setAttributes(creature, { turntable: '180' });
  await expectRedrawn(creature, still, 0.1);

  await page.evaluate(() => scrollTo(0, 0));
  await expectIdle(page);
  expect(await tallied(page, 'glObjects')).toBe(0);
  expect(await tallied(page, 'layoutShift')).toBe(0);
});

test('it can be made by script, hidden at first, moved and resized', async ({ page, origins }) => {
  await page.goto(origins.post('<p id="first" style="display:none"></p><p id="second"></p>'));
  await page.evaluate(async (script) => {
    const made = document.createElement('hatchery-creature');
    made.seed = 'smaug'; // before its class exists
    made.style.width = '160px';
    document.getElementById('first')?.append(made);
    await import(script);
    await import(`${script}?again`);
  }, `${origins.hatchery}hatchery-creature.js`);
  const creature = page.locator('hatchery-creature');
  await expectState(creature, 'loading');
  await expectIdle(page);

  await page.locator('#first').evaluate((first) => first.removeAttribute('style'));
  expect((await expectDrawn(creature)).height).toBe(120);
  await creature.evaluate((element) => document.getElementById('second')?.append(element));
  await afterFrames(page, 3);
  await creature.evaluate((element) => element.style.setProperty('width', '200px'));
  await expect.poll(async () => (await pictureIn(creature)).width).toBe(200);
  // The move did not hatch it again.
  expect(await tallied(page, 'events')).toEqual([`ready: ${genesOf('smaug').name}`]);

  await creature.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await expectDrawn(creature);
});

test('the keyboard pokes it and turns it', async ({ page, read }) => {
  await read('<hatchery-creature kind="monster" seed="gristle"></hatchery-creature>');
  const creature = page.locator('hatchery-creature');
  const atRest = await expectDrawn(creature);
  await page.keyboard.press('Tab');
  await expect(creature.getByText('Enter pokes')).toBeVisible();
  await page.keyboard.press('Enter');
  await expectRedrawn(creature, atRest);
  for (let turns = 0; turns < 10; turns++) await page.keyboard.press('ArrowLeft');
  await expectRedrawn(creature, atRest, 0.1);
  await page.keyboard.press('Tab');
  await expect(creature.getByRole('link')).toBeFocused();
});

test.describe('on a sharp screen', () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 500, height: 400 } });

  test('slow frames lower the resolution, and stillness restores it', async ({ page, read }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await read(
      '<hatchery-creature seed="smaug" background="transparent" camera="0 0 0.5" style="width:480px;height:360px">',
    );
    const creature = page.locator('hatchery-creature');
    const width = async () => Number(await creature.locator('canvas').getAttribute('width'));
    await expectState(creature, 'ready');
    await page.evaluate(() => {
      const hog = () => {
        for (const end = performance.now() + 40; performance.now() < end; );
        if (!document.querySelector('[still]')) requestAnimationFrame(hog);
      };
      hog();
    });
    await expect.poll(width, { timeout: 240_000 }).toBeLessThan(960);
    await setAttributes(creature, { still: '' });
    await expect.poll(width).toBe(960);
  });
});

// HATCHERY_HATCH_ALL=1 lets every one of them finish hatching, which takes minutes without a GPU.
test('200 elements, made and removed, leave memory flat', async ({ page, read }) => {
  test.slow();
  await read('');
  const session = await page.context().newCDPSession(page);
  const churn = async (rounds: number) => {
    await page.evaluate(
      async ([count, awaited]) => {
        for (let round = 0; round < count; round++) {
          const made = Array.from({ length: 25 }, (_, index) => {
            const creature = document.createElement('hatchery-creature');
            creature.style.cssText = 'float:left;width:48px;height:36px';
            const kind = (index + round) % 2 ? 'monster' : 'dragon';
            return Object.assign(creature, { kind, seed: `egg${index}` });
          });
          await new Promise<void>((resolve) => {
            let left = awaited;
            for (const one of made) one.addEventListener('ready', () => --left || resolve());
            document.body.append(...made);
          });
          // Some are drawn, one is half built and the rest have not begun.
          for (const one of made) one.remove();
          await new Promise(requestAnimationFrame);
        }
      },
      [rounds, process.env.HATCHERY_HATCH_ALL ? 25 : 2] as const,
    );
    await expectIdle(page);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const wasm = await page.evaluate(() =>
      tally.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    );
    const heap = (await session.send('Runtime.getHeapUsage')).usedSize;
    return { nodes, jsEventListeners, wasm, heap, glObjects: await tallied(page, 'glObjects') };
  };
  const early = await churn(2);
  const late = await churn(6);
  if (process.env.HATCHERY_HATCH_ALL) console.table({ 'after 50': early, 'after 200': late });
  expect(late.glObjects).toBe(0);
  expect(late.nodes).toBeLessThanOrEqual(early.nodes);
  expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  // It grows by a fifth at a time, and the busiest moment varies. A leak would quadruple it.
  expect(late.wasm).toBeLessThan(early.wasm * 1.5);
  expect(late.heap - early.heap).toBeLessThan(1e6);
});
