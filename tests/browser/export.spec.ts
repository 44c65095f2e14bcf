import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page, TestInfo } from '@playwright/test';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { playGif, type SheetData } from '../cli/animation.ts';
import { cards } from '../cli/cards.ts';
import { flatPng, hatch } from '../cli/hatch.ts';
import { blenderModel } from '../legs/models.ts';
import {
  afterFrames,
  expect,
  expectCreature,
  hatchTyped,
  press,
  queryOf,
  test,
  untilReady,
  untilRefined,
  visit,
} from './fixtures.ts';
import { difference, plain, slight } from './pictures.ts';

const smaug = '?seed=smaug&body.age=0.5&v=1';

const menu = (page: Page) => page.locator('#export');
const choose = (page: Page, name: string) =>
  menu(page).getByRole('radio', { name, exact: true }).check();
const fill = (page: Page, label: string, text: string) =>
  menu(page).getByLabel(label, { exact: true }).locator('visible=true').fill(text);

async function setSize(page: Page, width: number, height: number): Promise<void> {
  await fill(page, 'Width', `${width}`);
  await fill(page, 'Height', `${height}`);
}

async function save(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

function hatched(info: TestInfo, name: string, ...args: string[]): Buffer {
  mkdirSync(info.outputDir, { recursive: true });
  expect(hatch([...args, '-o', name], info.outputDir).status).toBe(0);
  return readFileSync(info.outputPath(name));
}

async function drop(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName),
      );
      return transfer;
    },
    [name, bytes.toString('base64')] as const,
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('the menu gives the pictures and animations of the command line', async ({ page }, info) => {
  await visit(page, smaug);
  await press(page, 'Export');
  await expect(menu(page)).toContainText('yours, for any use, with no credit owed');

  await test.step('a PNG on a background of your own, which reopens', async () => {
    await setSize(page, 60, 84);
    await menu(page).getByRole('group', { name: 'Background' }).getByLabel('PNG').check();
    const picker = menu(page).locator('[type=file]');
    await picker.setInputFiles({
      name: 'a.png',
      mimeType: 'image/png',
      buffer: Buffer.from('text'),
    });
    await expect(page.locator('#export-status')).toHaveText('a.png is not a PNG');
    writeFileSync(info.outputPath('green.png'), flatPng(5, 3, '20c060ff'));
    await picker.setInputFiles(info.outputPath('green.png'));
    const { name, bytes } = await save(page);
    expect(name).toBe('smaug.png');
    writeFileSync(info.outputPath(name), bytes);
    const own = hatched(
      info,
      'own.png',
      'png',
      name,
      '--size',
      '60x84',
      '--background',
      'green.png',
    );
    expect(difference(PNG.sync.read(bytes), PNG.sync.read(own))).toBeLessThan(plain);
  });

  await test.step('JPEG and WebP', async () => {
    await choose(page, 'JPEG');
    const jpeg = await save(page);
    expect([jpeg.name, jpeg.bytes.toString('hex', 0, 3)]).toEqual(['smaug.jpg', 'ffd8ff']);
    await choose(page, 'WebP');
    expect((await save(page)).bytes.toString('latin1', 8, 12)).toBe('WEBP');
  });

  await test.step('a token', async () => {
    await choose(page, 'Token');
    await fill(page, 'Size in pixels', '64');
    const own = hatched(info, 'token.png', 'png', smaug, '--size', '64', '--token');
    expect(difference(PNG.sync.read((await save(page)).bytes), PNG.sync.read(own))).toBeLessThan(
      plain,
    );
  });

  await test.step('a GIF and a sprite sheet', async () => {
    const options = ['--clip', 'move', '--size', '32', '--fps', '4'];
    const setUp = async (format: string) => {
      await choose(page, format);
      await fill(page, 'Size in pixels', '32');
      await fill(page, 'Frames a second', '4');
      await choose(page, 'Move');
    };
    await setUp('GIF');
    const delaysOf = (bytes: Buffer) => playGif(bytes).frames.map((frame) => frame.delayMs);
    expect(delaysOf((await save(page)).bytes)).toEqual(
      delaysOf(hatched(info, 'a.gif', 'gif', smaug, ...options)),
    );

    await setUp('Sprites');
    await choose(page, '4');
    const files = unzipSync((await save(page)).bytes);
    const own = hatched(info, 'smaug.png', 'sprites', smaug, ...options, '--directions', '4');
    const data: SheetData = JSON.parse(new TextDecoder().decode(files['smaug.json']));
    expect(data).toEqual(JSON.parse(readFileSync(info.outputPath('smaug.json'), 'utf8')));
    const sheet = PNG.sync.read(Buffer.from(files[data.meta.image] ?? []));
    expect(difference(sheet, PNG.sync.read(own))).toBeLessThan(plain);
  });
});

test('the page works on through a batch, which can be cancelled', async ({ page }, info) => {
  const downloads: string[] = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await visit(page, smaug);
  await press(page, 'Export');
  await choose(page, 'Cards');
  await setSize(page, 24, 24);
  await fill(page, 'How many', '10000');
  await press(page, 'Download');
  await expect(page.locator('#export-status')).toHaveText(/^\d+ of 10000 · \d+ \w+ left$/);
  await page.keyboard.press('Escape');
  await hatchTyped(page, 'pudding');
  await expectCreature(page, 'pudding');
  await press(page, 'Export');
  await expect(menu(page).getByRole('progressbar')).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.locator('#export-status')).toHaveText('Cancelled');

  await choose(page, 'Line of a file');
  writeFileSync(info.outputPath('names.txt'), '\ufeffEmber Queen\r\n\r\n../x\r\n=1+1\r\n竜');
  await menu(page).getByLabel('Choose a text file').setInputFiles(info.outputPath('names.txt'));
  await fill(page, 'Give them all', 'body.age=1');
  const files = unzipSync((await save(page)).bytes);
  const options = ['--names', info.outputPath('names.txt'), '--size', '24', '--set', 'body.age=1'];
  const rows = cards(info.outputPath('own'), ...options);
  expect(Object.keys(files)).toEqual([...rows.map((row) => row.file), 'cards.csv']);
  expect(Buffer.from(files['cards.csv'] ?? [])).toEqual(
    readFileSync(info.outputPath('own/cards.csv')),
  );
  expect(PNG.sync.read(Buffer.from(files['ember_queen.png'] ?? [])).width).toBe(24);
  expect(downloads).toEqual(['dragon-cards.zip']);
});

test('the timer catches a monster in mid-pull', async ({ page }) => {
  await visit(page, '?kind=monster&seed=gristle');
  await untilRefined(page);
  await press(page, 'Export');
  await choose(page, 'This view');
  await fill(page, 'Longer side in pixels', '120');
  await choose(page, 'Clear');
  const atRest = PNG.sync.read((await save(page)).bytes);
  expect([atRest.width, atRest.height]).toEqual([90, 120]);
  expect(difference(atRest, PNG.sync.read((await save(page)).bytes))).toBeLessThan(slight);

  // The timer's seconds pass only when the test says.
  await page.evaluate(() => {
    const wait = setTimeout;
    const held = new Promise((resolve) => Reflect.set(window, 'letTimeGo', resolve));
    Reflect.set(window, 'setTimeout', (act: () => void, ms: number) =>
      ms === 1000 ? held.then(act) : wait(act, ms),
    );
  });
  await press(page, 'Take it again in 3 seconds');
  const solid = [...Array(90 * 120).keys()].filter((at) => atRest.data[at * 4 + 3] === 255);
  const belly =
    solid.slice(solid.length / 2).find((at) => solid.includes(at - 3) && solid.includes(at + 3)) ??
    0;
  await page.mouse.move((belly % 90) * 4 + 2, Math.floor(belly / 90) * 4 + 2);
  await page.mouse.down();
  await expect(page.locator('#scene')).toHaveAttribute('data-holding');
  await page.mouse.move(330, 130, { steps: 12 });
  await afterFrames(page, 10);
  await page.evaluate(() => Reflect.get(window, 'letTimeGo')());
  await expect(menu(page)).toBeVisible();
  await page.mouse.up();
  expect(difference(atRest, PNG.sync.read((await save(page)).bytes))).toBeGreaterThan(3 * plain);
});

test('a dropped file brings its creature back, leg model and all', async ({ page }, info) => {
  writeFileSync(info.outputPath('robot.glb'), blenderModel('robot'));
  const monster = ['?kind=monster&seed=egg3&legs.count=4', '--leg-model', 'robot.glb'];
  const { link } = JSON.parse(hatch(['genes', ...monster], info.outputDir).stdout);
  const picture = hatched(info, 'a.png', 'png', ...monster, '--size', '16');
  await visit(page, '?seed=first&v=1');

  await drop(page, 'stripped.png', PNG.sync.write(PNG.sync.read(picture)));
  await expect(page.locator('#notice')).toContainText(/stripped\.png carries no .*link.*stripped/);
  expect(await queryOf(page)).toBe('?seed=first&v=1');

  await drop(page, 'a.png', picture);
  await expect.poll(() => queryOf(page)).toBe(link);
  await untilReady(page);
  await expect(page.locator('#notice')).toBeHidden();

  await test.step('what the page exports carries the model on', async () => {
    await press(page, 'Export');
    await setSize(page, 16, 16);
    writeFileSync(info.outputPath('again.png'), (await save(page)).bytes);
    expect(JSON.parse(hatch(['genes', 'again.png'], info.outputDir).stdout).link).toBe(link);
    await page.keyboard.press('Escape');
  });

  await test.step('the Sprite tab keeps a PNG, and passes a GLB on', async () => {
    await page.locator('#kinds').getByText('sprite').click();
    await drop(page, 'mine.png', picture);
    await expect(page.locator('#sprite-name')).toHaveText('mine');
    await drop(
      page,
      'a.glb',
      hatched(info, 'a.glb', 'glb', smaug, '--detail', 'card', '--triangles', '3000'),
    );
    await expectCreature(page, smaug);
  });

  await drop(page, 'robot.glb', blenderModel('robot'));
  await expect.poll(() => queryOf(page)).toMatch(/kind=monster&seed=smaug.*legs\.model=/);
});
