// Fixtures for pages of another origin that embed creatures.
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { PNG } from 'pngjs';
import { type Origins, serveOrigins } from '../origins.ts';
import type { Point } from './fixtures.ts';
import { decode, difference, plain } from './pictures.ts';

export { expect };

/** What the page has asked of the browser. */
interface Tally {
  contexts: WebGL2RenderingContext[];
  memories: WebAssembly.Memory[];
  glObjects: number;
  frames: number;
  draws: number;
  violations: string[];
  layoutShift: number;
  events: string[];
}

declare global {
  var tally: Tally;
}

function startTally(): void {
  const counts = { glObjects: 0, frames: 0, draws: 0, layoutShift: 0 };
  globalThis.tally = { ...counts, contexts: [], memories: [], violations: [], events: [] };
  const after = (owner: object, name: string, note: (result: never, first: unknown) => void) => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
      const result = original.apply(this, values);
      note(result as never, values[0]);
      return result;
    });
  };
  const gl = WebGL2RenderingContext.prototype;
  const live = new Set();
  for (const kind of ['Buffer', 'Framebuffer', 'Program', 'Shader', 'Texture', 'VertexArray']) {
    after(gl, `create${kind}`, (made) => {
      tally.glObjects = live.add(made).size;
    });
    after(gl, `delete${kind}`, (_, deleted) => {
      live.delete(deleted);
      tally.glObjects = live.size;
    });
  }
  after(gl, 'drawElements', () => tally.draws++);
  after(window, 'requestAnimationFrame', () => tally.frames++);
  after(HTMLCanvasElement.prototype, 'getContext', (context: object) => {
    if (context instanceof WebGL2RenderingContext) tally.contexts.push(context);
  });
  after(WebAssembly, 'instantiate', async (started: Promise<WebAssembly.Instance>) => {
    const exports = Object.values((await started).exports);
    tally.memories.push(...exports.filter((value) => value instanceof WebAssembly.Memory));
  });
  addEventListener('securitypolicyviolation', (event) => tally.violations.push(event.blockedURI));
  for (const type of ['ready', 'error']) {
    const note = (event: Event) =>
      tally.events.push(
        `${type}: ${(event as ErrorEvent).message ?? (event as CustomEvent).detail?.name}`,
      );
    document.addEventListener(type, note, true);
  }
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) tally.layoutShift += Reflect.get(entry, 'value');
  }).observe({ type: 'layout-shift' });
}

interface Fixtures {
  /** Console errors, exceptions and requests to a third origin. Any left at the end fail the test. */
  faults: string[];
  /** Visits a new post that has the script, small embeds and this body. */
  read(body: string): Promise<void>;
}

export const test = base.extend<Fixtures, { origins: Origins }>({
  origins: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const origins = await serveOrigins();
      await use(origins);
      await origins.close();
    },
    { scope: 'worker' },
  ],
  faults: [
    async ({ page, origins }, use) => {
      const faults: string[] = [];
      await page.addInitScript(startTally);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        const isFault = message.type() === 'error' || /INVALID_/.test(message.text());
        if (isFault) faults.push(message.text());
      });
      page.on('request', (request) => {
        const isKnown = [origins.hatchery, origins.blog].some((at) => request.url().startsWith(at));
        if (!isKnown) faults.push(`asked for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  read: ({ page, origins }, use) =>
    use(async (body) => {
      const style = 'hatchery-creature,iframe{display:block;width:160px;height:120px;border:0}';
      await page.goto(origins.post(`${origins.script}<style>${style}</style>${body}`));
    }),
});

export const spacer = '<div style="height:3000px"></div>';

export const tallied = <Name extends keyof Tally>(page: Page, name: Name) =>
  page.evaluate((key) => tally[key], name) as Promise<Tally[Name]>;

export const expectState = (creature: Locator, state: 'loading' | 'ready' | 'error') =>
  expect(creature).toHaveAttribute('data-state', state);

/** Null removes an attribute. */
export function setAttributes(creature: Locator, attributes: Record<string, string | null>) {
  return creature.evaluate((element, changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
}

export async function pictureIn(creature: Locator): Promise<PNG> {
  const canvas = creature.locator('canvas');
  return decode(await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL()));
}

export async function expectDrawn(creature: Locator): Promise<PNG> {
  await expectState(creature, 'ready');
  const picture = await pictureIn(creature);
  expect(new Set(picture.data).size).toBeGreaterThan(100);
  return picture;
}

export async function expectRedrawn(creature: Locator, from: PNG, least = plain): Promise<void> {
  await expect.poll(async () => difference(from, await pictureIn(creature))).toBeGreaterThan(least);
}

/** A place in the window that is well inside a creature on a clear background. */
export async function fleshOf(creature: Locator): Promise<Point> {
  const { width, height, data } = await pictureIn(creature);
  const isSolid = (x: number, y: number) => data[(y * width + x) * 4 + 3] === 255;
  const depthAt = (x: number, y: number) => {
    let depth = 0;
    const ways = [-1, 0, 1];
    while (ways.every((i) => ways.every((j) => isSolid(x + i * depth, y + j * depth)))) depth++;
    return depth;
  };
  let best = { x: 0, y: 0, depth: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (depthAt(x, y) > best.depth) best = { x, y, depth: depthAt(x, y) };
    }
  }
  const box = await creature.boundingBox();
  if (!box) throw new Error('it has no box');
  return { x: box.x + (best.x / width) * box.width, y: box.y + (best.y / height) * box.height };
}

/** How many frames and draw calls the page asks for while the test itself waits for ten frames. */
export function workInTenFrames(page: Page): Promise<{ frames: number; draws: number }> {
  return page.evaluate(async () => {
    const { frames, draws } = tally;
    for (let left = 10; left > 0; left--) await new Promise(requestAnimationFrame);
    return { frames: tally.frames - frames - 10, draws: tally.draws - draws };
  });
}

export async function expectIdle(page: Page): Promise<void> {
  await expect.poll(() => workInTenFrames(page)).toEqual({ frames: 0, draws: 0 });
}
