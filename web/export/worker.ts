// Runs the exporter, which has a WebAssembly build and a GL context of its own.
import { check } from '../core/bindings.ts';
import type { ExporterModule, Posted, Reply, Request, Values } from './job.ts';
import { loadExporter } from './module.ts';

const reply = (message: Reply) => postMessage(message);

/** Only the formats that draw ask for this, so the rest work without it. */
function startDrawing(module: ExporterModule): void {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', { antialias: false, depth: false });
  if (!gl)
    throw new Error(
      'This browser cannot draw in the background. Try a current Firefox, Chrome or Safari',
    );
  gl.getExtension('EXT_texture_filter_anisotropic');
  module.GL.makeContextCurrent(module.GL.registerContext(gl, { majorVersion: 2 }));
}

let loaded: Promise<ExporterModule> | undefined;

// One byte more than any file may have is enough for the reader to refuse it.
const mostBytesRead = 2 ** 26 + 1;

async function withFilesRead(values: Values): Promise<Request['values']> {
  const read = async (file: File) => ({
    name: file.name,
    bytes: new Uint8Array(await file.slice(0, mostBytesRead).arrayBuffer()),
  });
  const result: Request['values'] = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (Array.isArray(value)) result[name] = await Promise.all(value.map(read));
  }
  return result;
}

async function run(job: Posted): Promise<Blob> {
  loaded ??= loadExporter();
  const module = await loaded;
  const format = module[job.format];
  if (!format) throw new Error(`There is no format called ${job.format}`);
  // A browser may keep blobs on disk, so a long batch needs little memory.
  const parts: Blob[] = [];
  check(
    format({
      ...job,
      values: await withFilesRead(job.values),
      startDrawing: () => startDrawing(module),
      progress: (done, total) => reply({ progress: { done, total } }),
      send: (bytes) => parts.push(new Blob([bytes])),
    }),
  );
  return new Blob(parts);
}

addEventListener('message', ({ data }: MessageEvent<Posted>) => {
  run(data).then(
    (file) => reply({ file }),
    (error: Error) => reply({ failure: error.message }),
  );
});
