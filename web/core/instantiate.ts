import type { ModuleFactory } from './bindings.ts';

// A download that has stalled must end in a message too.
const patienceMs = 120_000;

/** Starts one of the WebAssembly builds, in a browser or in Node. */
export async function instantiate<Module>(
  factory: ModuleFactory<Module> | Promise<ModuleFactory<Module>>,
  address: string,
): Promise<Module> {
  const url = new URL(address);
  const [create, compiled] = await Promise.all([factory, compile(url)]).catch((cause: Error) => {
    throw new Error(explain(cause, url), { cause });
  });
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === 'file:') {
    return WebAssembly.compile(process.getBuiltinModule('node:fs').readFileSync(url));
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(patienceMs) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Streaming insists on this type, which many hosts do not send.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

function explain(cause: Error, url: URL): string {
  const policy = "this page's Content Security Policy";
  if (/CSP|Content.Security/i.test(cause.message)) {
    return `Hatchery needs 'wasm-unsafe-eval' in the script-src of ${policy}.`;
  }
  // Browsers do not tell a script whether a policy or the network stopped a request.
  const advice = `. Check the connection, and that ${policy} has ${url.origin} in connect-src.`;
  return `Cannot load ${url}: ${cause.message}${cause instanceof TypeError ? advice : ''}`;
}
