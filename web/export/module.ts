import create from '#wasm/exporter.js';
import address from '#wasm/exporter.wasm?url';
import { instantiate } from '../core/instantiate.ts';
import type { ExporterModule } from './job.ts';

/** Formats that draw also need a GL context to be made current in it. */
export function loadExporter(): Promise<ExporterModule> {
  return instantiate(create, address);
}
