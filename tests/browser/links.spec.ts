import {
  copiedLink,
  expect,
  expectCreature,
  genesOf,
  hatchTyped,
  press,
  queryOf,
  test,
  untilReady,
  visit,
} from './fixtures.ts';
import { typeGene } from './workshop.ts';

test('a link shows the creature that Node builds, with its traits', async ({ page }) => {
  await visit(page, '?seed=smaug');
  await expectCreature(page, 'smaug');
  const { name, description, traits } = genesOf('smaug');
  await expect(page).toHaveTitle(`${name} · Hatchery`);
  await expect(page.getByRole('img', { name: `${name}, ${description}` })).toBeVisible();
  await expect(page.locator('#traits dd')).toHaveText(Object.values(traits));
});

test('a visit with no seed gets a fresh one, which a reload keeps', async ({ page }) => {
  await visit(page, '');
  const link = await queryOf(page);
  expect(link).toMatch(/^\?seed=[a-z]+-[a-z]+-\d+&v=1$/);
  await page.reload();
  await expectCreature(page, link);
});

test('what trackers, HTML and sentences do to a link changes nothing', async ({ page }) => {
  await visit(page, '?utm_source=x&amp;seed=smaug&amp;body.bulk=0.5&amp;v=1.');
  await expectCreature(page, 'seed=smaug&body.bulk=0.5');
  await expect(page.locator('#notice')).toBeHidden();
});

test('any seed survives sharing, and markup stays text', async ({ page }) => {
  await visit(page, '?seed=smaug');
  for (const seed of ['竜🐉 a+b&c#d 100%', '<b>x</b>']) {
    await hatchTyped(page, seed);
    const shared = await copiedLink(page);
    expect(new URL(shared).searchParams.get('seed')).toBe(seed);
    await page.goto(`${shared}.`);
    await expectCreature(page, seed);
  }
  await expect(page.locator('b', { hasText: /^x$/ })).toHaveCount(0);
});

test('spellings of one seed agree, and a pasted link opens', async ({ page }) => {
  await visit(page, '?seed=e%CC%81');
  await expectCreature(page, '\u00e9');
  await hatchTyped(page, ' Smaug ');
  await expectCreature(page, 'smaug');
  await hatchTyped(page, 'Look: https://example.org/?seed=fafnir&body.age=1&v=1!');
  await expectCreature(page, 'seed=fafnir&body.age=1');
});

test('edit, reroll twice, Back, Forward, reload: each creature returns', async ({ page }) => {
  await visit(page, '?seed=smaug');
  await typeGene(page, 'body.bulk', '0.77');
  await press(page, 'Close');
  const links = ['?seed=smaug&body.bulk=0.77&v=1'];
  for (const _ of [1, 2]) {
    await press(page, 'Hatch another');
    await untilReady(page);
    links.push(await queryOf(page));
  }
  const [edited, second] = links as [string, string];
  expect(new Set(links).size).toBe(3);
  await page.goBack();
  await expectCreature(page, second);
  await page.goBack();
  await expectCreature(page, edited);
  await page.goForward();
  await expectCreature(page, second);
  await page.goBack();
  await page.reload();
  await expectCreature(page, edited);
});

test('a link with problems shows the rest, names them and keeps its address', async ({ page }) => {
  const query = '?seed=smaug&body.%3Cb%3Ex%3C/b%3E=1&body.bulk=7&body.age=1&v=9';
  await visit(page, query);
  const notice = page.locator('#notice');
  for (const text of ['"body.<b>x</b>"', 'body.bulk must be', 'v=9 is newer']) {
    await expect(notice).toContainText(text);
  }
  expect(await queryOf(page)).toBe(query);
  expect(new URL(await copiedLink(page)).search).toBe('?seed=smaug&body.age=1&v=1');
  await press(page, 'Dismiss');
  await expect(notice).toBeHidden();
});

test('where the clipboard refuses, the link is selected for copying by hand', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
  });
  await visit(page, '?seed=smaug');
  await press(page, 'Share');
  await press(page, 'Copy link');
  await expect(page.locator('#share-link')).toHaveValue(`${site.url}?seed=smaug&v=1`);
  await expect(page.locator('#share-link')).toBeFocused();
});
