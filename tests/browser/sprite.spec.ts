import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { program } from '../cli/hatch.ts';
import { colourTypes, decode, hexesOf, rowPng, stripOf } from '../recolour/png.ts';
import { beast, greys } from '../recolour/sprites.ts';
import { loadShipped } from '../shipped.ts';
import { expect, press, queryOf, test, untilReady, untilRefined, visit } from './fixtures.ts';

const hatchery = await loadShipped();

async function openTab(page: Page): Promise<void> {
  await page.locator('#kinds').getByText('sprite').click();
  await expect(page.locator('#sprite-name')).toHaveText('smaug');
}

const pick = (page: Page, name: string, buffer: Buffer) =>
  page.locator('#sprite-file').setInputFiles({ name, buffer, mimeType: 'image/png' });

async function saved(page: Page, button = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), bytes: new Uint8Array(readFileSync(path)) };
}

test('the Sprite tab gives the bytes of the library and the command line', async ({
  page,
}, info) => {
  await visit(page, '?seed=smaug&v=1');
  await untilRefined(page); // by now the browser tab has its icon, which does come from a canvas
  await page.evaluate(() => {
    // A browser may add noise to these, so the tab must not depend on them.
    for (const name of ['toBlob', 'toDataURL'])
      Reflect.deleteProperty(HTMLCanvasElement.prototype, name);
    Reflect.deleteProperty(CanvasRenderingContext2D.prototype, 'getImageData');
  });
  await openTab(page);

  await test.step('it starts from the creature, as pixel art', async () => {
    const { colours, allGrey } = hatchery.palette((await saved(page)).bytes);
    expect(colours).toBeGreaterThan(10);
    expect(colours).toBeLessThan(32);
    expect(allGrey).toBe(false);
  });

  await test.step('locks, the mode and the slider reach the download', async () => {
    await pick(page, 'beast.png', beast);
    await expect(page.locator('#sprite-colours')).toHaveText('18 colours');
    await page.locator('#sprite-seed').fill('moss');
    await press(page, 'Lock #804000');
    await press(page, 'Lock ramp 2');
    await page.getByRole('radio', { name: 'Rotate' }).check();
    await page.getByRole('radio', { name: 'Variant 3', exact: true }).check();
    for (const shift of [170, -90, 33, 40]) await page.locator('#sprite-hue').fill(`${shift}`);
    const { name, bytes } = await saved(page);
    const locks = { lock: '#804000', lockRamp: '#2858f0' };
    expect(name).toBe('beast-03.png');
    expect(bytes).toEqual(
      hatchery.recolor(beast, { seed: 'moss-3', mode: 'rotate', shift: 40, ...locks }),
    );
  });

  await test.step('a bad file is named, and the sprite stays', async () => {
    const before = (await saved(page)).bytes;
    await pick(page, '<b>photo.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0]));
    await expect(page.locator('#notice-text')).toHaveText('<b>photo.jpg is a JPEG, not a PNG.');
    await pick(page, 'cut.png', beast.subarray(0, 60));
    await expect(page.locator('#notice-text')).toHaveText('cut.png is a truncated PNG.');
    expect((await saved(page)).bytes).toEqual(before);
  });

  await test.step('the ZIP holds what --count writes', async () => {
    const soft = rowPng(
      colourTypes.rgba,
      [0, 1, 90, 255].map((alpha) => [201, 77, 13, alpha]),
    );
    await pick(page, 'soft.png', soft);
    await expect(page.locator('#sprite-name')).toHaveText('soft');
    await page.getByRole('radio', { name: 'Perceptual' }).check();
    const { path } = await saved(page, 'All as a ZIP');
    writeFileSync(info.outputPath('soft.png'), soft);
    const run = (command: string, ...args: string[]) =>
      execFileSync(command, args, { cwd: info.outputDir });
    run(program, 'recolor', 'soft.png', '--seed', 'moss', '--count', '12', '-o', 'command');
    run('python3', '-m', 'zipfile', '--extract', path, 'page');
    run('diff', '-r', 'command', 'page');
  });

  await test.step('sizes vary in the download too', async () => {
    await page.getByLabel('Vary sizes').check();
    expect(decode((await saved(page)).bytes).height).toBeGreaterThan(1);
    await page.getByLabel('Vary sizes').uncheck();
  });

  await test.step('files can be dropped and pasted; an all-grey one is offered a tint', async () => {
    for (const type of ['drop', 'paste']) {
      await page.evaluate(
        ([name, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], `${name}.png`));
          dispatchEvent(
            name === 'drop'
              ? new DragEvent(name, { dataTransfer: data })
              : new ClipboardEvent(name, { clipboardData: data }),
          );
        },
        [type, [...stripOf(...greys)]] as const,
      );
      await expect(page.locator('#sprite-name')).toHaveText(type);
    }
    await expect(page.locator('#sprite-grey')).toContainText('all grey');
    expect(hexesOf((await saved(page)).bytes)).toEqual(greys);
    await press(page, 'Tint it');
    expect(hexesOf((await saved(page)).bytes)).not.toEqual(greys);
  });
});

test('a colour variant goes into the link, and outlasts a reload and the Sprite tab', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await visit(page, '?kind=monster&seed=gristle&v=1');
  const link = '?kind=monster&seed=gristle&colour.variant=3&v=1';
  const third = page.getByRole('radio', { name: 'Colour variant 3' });
  await third.check();
  await expect.poll(() => queryOf(page)).toBe(link);
  await page.reload();
  await untilReady(page);
  for (const tab of ['sprite', 'monster']) await page.locator('#kinds').getByText(tab).click();
  await expect(third).toBeChecked();
  expect(await queryOf(page)).toBe(link);
  await page.getByRole('radio', { name: 'Its own colours' }).check();
  await expect.poll(() => queryOf(page)).toBe('?kind=monster&seed=gristle&v=1');
});
