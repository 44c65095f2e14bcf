import type { ModuleFactory } from './bindings.ts';

/** Starts one of the WebAssembly builds, in a browser or in Node. */
export async function instantiate<Module>(
  create: ModuleFactory<Module>,
  address: string,
): Promise<Module> {
  const compiled = await compile(new URL(address)).catch((cause: Error) => {
    throw new Error(`Cannot load ${address}: ${cause.message}`, { cause });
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
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Streaming insists on this type, which many hosts do not send.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}
