// As much of a WebDriver client as the smoke test needs. Playwright drives only its own builds of
// Firefox and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { repository } from '../scratch.ts';

const headers = { 'Content-Type': 'application/json' };
const patienceMs = 240_000;

export const browsers = {
  firefox: {
    driver: join(repository, '.toolchain/geckodriver/bin/geckodriver'),
    capabilities: { 'moz:firefoxOptions': { binary: '/usr/bin/firefox-esr' } },
  },
  webkit: { driver: 'WebKitWebDriver', capabilities: {} },
};

/** Asks again until the answer is truthy. */
export async function until<Answer>(what: string, ask: () => Promise<Answer>): Promise<Answer> {
  for (const end = Date.now() + patienceMs; Date.now() < end; await setTimeout(200)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function launch(name: keyof typeof browsers) {
  const { driver, capabilities } = browsers[name];
  const port = await freePort();
  // In a process group of its own, so that Xvfb and the browser end with it.
  const child = spawn('xvfb-run', ['-a', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  child.unref();
  process.once('exit', () => child.exitCode ?? process.kill(-(child.pid as number)));
  let base = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await until(driver, async () => {
    if (child.exitCode !== null) throw new Error(`${driver} would not start`);
    return send('/status').catch(() => false);
  });
  const alwaysMatch = { ...capabilities, timeouts: { script: patienceMs } };
  const session = await send('/session', { capabilities: { alwaysMatch } });
  base += `/session/${session.sessionId}`;
  await send('/window/rect', { width: 500, height: 560 });

  const act = (source: object) => send('/actions', { actions: [source] });
  return {
    version: session.capabilities.browserVersion as string,
    close: () => send('', undefined, 'DELETE'),
    visit: (url: string) => send('/url', { url }),
    /** The value of an expression in the page, once any promise has settled. */
    evaluate: (expression: string) =>
      send('/execute/sync', { script: `return ${expression}`, args: [] }),
    screenshot: async () => PNG.sync.read(Buffer.from(await send('/screenshot'), 'base64')),
    type: (text: string) =>
      act({
        type: 'key',
        id: 'keys',
        actions: [...text].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value })),
        ),
      }),
    drag([x, y]: [number, number], across: number) {
      const moveTo = (share: number) => ({ type: 'pointerMove', x: x + across * share, y });
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [moveTo(0), down, moveTo(0.5), moveTo(1), up];
      return act({ type: 'pointer', id: 'mouse', actions });
    },
  };
}
