import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect, test, touchScreen, untilRefined, visit } from '../browser/fixtures.ts';
import { blenderModel } from '../legs/models.ts';
import { stripOf } from '../recolour/png.ts';
import { Dice } from './dice.ts';
import { Visitor } from './visitor.ts';

const seed = process.env.STRESS_SEED ?? randomUUID().slice(0, 8);
const secondsEach = Number(process.env.STRESS_SECONDS ?? 40);
const isUndrawn = process.env.GALLIUM_NOOP === 'true';
const hang = { timeout: 60_000 };

const files = [
  { name: 'robot.glb', mimeType: 'model/gltf-binary', buffer: blenderModel('robot') },
  { name: 'strip.png', mimeType: 'image/png', buffer: stripOf('#203040', '#a04020', '#ffffff') },
  { name: 'empty.png', mimeType: 'image/png', buffer: Buffer.alloc(0) },
  { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('ash\n?seed=oak&v=1\n\0') },
];

/** Where each visit starts, so that a short run reaches every place: a kind, and what to click. */
const starts: Record<string, [kind: string, ...clicks: string[]]> = {
  genes: ['dragon', '#workshop-toggle'],
  blocks: ['monster', '#workshop-toggle', '[role=tab][value=shape]'],
  wings: ['dragon', '#workshop-toggle', '[role=tab][value=shape]'],
  breeding: ['monster', '#workshop-toggle', '[role=tab][value=breed]'],
  scene: ['monster'],
  share: ['dragon', '#share-open'],
  export: ['monster', '#export-open'],
  sprite: ['dragon', '#kinds :text("Sprite")'],
};

/** The page catches what stops its scene, an abort included, and shows it in place of the egg. */
function reportFailures(): void {
  const report = () => {
    const cause = document.getElementById('failure')?.textContent;
    if (cause) console.error(`The page failed: ${cause}`);
  };
  new MutationObserver(report).observe(document, {
    subtree: true,
    attributeFilter: ['data-state'],
  });
}

/** The tab's icon is a picture of the creature, so it shows edits that change no word. */
async function creatureShown(page: Page) {
  await untilRefined(page);
  const shown = await page.evaluate(() => ({
    words: ['name', 'description', 'traits'].map((id) => document.getElementById(id)?.textContent),
    eggs: [...document.querySelectorAll<HTMLElement>('#colours label')].map(
      (egg) => egg.style.cssText,
    ),
    icon: document.getElementById('tab-icon')?.getAttribute('href'),
  }));
  return isUndrawn ? { ...shown, icon: '' } : shown;
}

/** Leaves the dialogs and the Sprite tab, behind which the scene rests. */
async function returnToScene(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    if (document.getElementById('sprite')?.hidden) return;
    const kind = location.search.includes('kind=monster') ? 'monster' : 'dragon';
    document.querySelector<HTMLElement>(`#kinds [value=${kind}]`)?.click();
  });
}

async function expectAddressReopens(page: Page): Promise<void> {
  const second = await page.context().newPage();
  let opened = '';
  // The address follows the creature a moment later.
  await expect(async () => {
    await returnToScene(page);
    const shown = await creatureShown(page);
    if (opened !== page.url()) {
      opened = page.url();
      await second.goto(opened);
    }
    expect(await creatureShown(second), opened).toEqual(shown);
  }).toPass(hang);
  await second.close();
}

for (const [place, [kind, ...clicks]] of Object.entries(starts)) {
  test(`random use, from ${place}`, async ({ page, faults, hasTouch }, { project }) => {
    const dice = new Dice(`${seed} ${project.name} ${place}`);
    const visitor = new Visitor(page, dice, hasTouch ? await touchScreen(page) : undefined);
    // The next deed may take the file's control away before it is answered.
    page.on('filechooser', (chooser) => chooser.setFiles(dice.pick(files)).catch(() => {}));
    page.on('popup', (popup) => popup.close());
    page.on('crash', () => faults.push('the page crashed'));
    await page.addInitScript(reportFailures);
    await visit(page, `?kind=${kind}&seed=${seed}-${project.name}-${place}`);
    for (const selector of clicks) await page.locator(selector).click(hang);

    const endMs = Date.now() + secondsEach * 1000;
    try {
      while (Date.now() < endMs) {
        await test.step('one deed', () => visitor.act(), hang);
        expect(faults).toEqual([]);
      }
      await expectAddressReopens(page);
      console.log(`${visitor.deeds.length} deeds`);
    } catch (error) {
      console.log([`STRESS_SEED=${seed}`, ...visitor.deeds, page.url()].join('\n'));
      throw error;
    }
  });
}
