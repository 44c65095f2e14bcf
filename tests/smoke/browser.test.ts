// The page and an embed in a second engine: Firefox, or WebKit with HATCHERY_BROWSER=webkit.
// tests/browser covers Chromium.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { serveOrigins } from '../origins.ts';
import { loadShipped } from '../shipped.ts';
import { type browsers, launch, until } from './webdriver.ts';

const name = (process.env.HATCHERY_BROWSER ?? 'firefox') as keyof typeof browsers;
const origins = await serveOrigins();
after(() => origins.close());
const browser = await launch(name);
after(() => browser.close());
const hatchery = await loadShipped();
const enter = '\uE007';

async function untilReady(selector: string): Promise<void> {
  const state = await until(selector, () =>
    browser.evaluate(`document.querySelector('${selector}').dataset.state?.replace('loading', '')`),
  );
  assert.equal(state, 'ready', await browser.evaluate('document.body.innerText'));
}

function countColours({ data }: PNG): number {
  return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
}

test(`${name} ${browser.version}: the page draws, and hatches what is typed`, async () => {
  await browser.visit(`${origins.hatchery}?seed=smaug`);
  await untilReady('html');
  // Only the canvas, as the browser shows it.
  await browser.evaluate(`document.getElementById('scene').style.zIndex = 99`);
  assert.ok(countColours(await browser.screenshot()) > 5000);

  await browser.evaluate(`document.getElementById('seed').select()`);
  await browser.evaluate(`document.getElementById('seed').focus()`);
  await browser.type(`ember${enter}`);
  const creature = hatchery.hatch('ember', { detail: 'card' });
  const title = `${creature.genes().name} · Hatchery`;
  await until(title, async () => (await browser.evaluate('document.title')) === title);
  await untilReady('html');

  const library = `(await import('${origins.hatchery}hatchery.js')).load()`;
  const inspect = `(await ${library}).hatch('ember', { detail: 'card' }).inspect()`;
  assert.deepEqual(await browser.evaluate(`(async () => ${inspect})()`), creature.inspect());
});

test(`${name}: embeds from another origin draw, and answer a drag and a key`, async () => {
  const box = 'still style="width:160px"';
  await browser.visit(
    origins.post(`${origins.script}<hatchery-creature seed="smaug" ${box}></hatchery-creature>
      <hatchery-creature id="monster" kind="monster" seed="gristle" ${box}></hatchery-creature>`),
  );
  const canvasIn = (selector: string) =>
    `document.querySelector('${selector}').shadowRoot.querySelector('canvas')`;
  const actions = {
    'hatchery-creature': () => browser.drag([14, 14], 60),
    async '#monster'() {
      await browser.evaluate(`${canvasIn('#monster')}.focus()`);
      await browser.type(enter);
    },
  };
  for (const [selector, act] of Object.entries(actions)) {
    await untilReady(selector);
    const picture = (): Promise<string> => browser.evaluate(`${canvasIn(selector)}.toDataURL()`);
    const atRest = await picture();
    const [, encoded = ''] = atRest.split(',');
    assert.ok(countColours(PNG.sync.read(Buffer.from(encoded, 'base64'))) > 2000);
    await act();
    await until(`${selector} to move`, async () => (await picture()) !== atRest);
  }
});
