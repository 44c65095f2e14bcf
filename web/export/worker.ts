// Runs the exporter, which has a WebAssembly build and a GL context of its own.
import create from '#wasm/exporter.js';
import address from '#wasm/exporter.wasm?url';
import { check } from '../core/bindings.ts';
import { instantiate } from '../core/instantiate.ts';
import type { ExporterModule, Job, Reply } from './job.ts';

const reply = (message: Reply) => postMessage(message);

async function start(): Promise<ExporterModule> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', { antialias: false, depth: false });
  if (!gl) throw new Error('This browser cannot draw in the background, as exporting needs');
  gl.getExtension('EXT_texture_filter_anisotropic');
  const module = await instantiate(create, address);
  module.GL.makeContextCurrent(module.GL.registerContext(gl, { majorVersion: 2 }));
  return module;
}

let started: Promise<ExporterModule> | undefined;

async function run(job: Job): Promise<Blob> {
  started ??= start();
  const format = (await started)[job.format];
  if (!format) throw new Error(`There is no format called ${job.format}`);
  // A browser may keep blobs on disk, so a long batch needs little memory.
  const parts: Blob[] = [];
  check(
    format({
      ...job,
      progress: (done, total) => reply({ progress: { done, total } }),
      send: (bytes) => parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>])),
    }),
  );
  return new Blob(parts);
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).then(
    (file) => reply({ file }),
    (error: Error) => reply({ failure: error.message }),
  );
});
