// What the page and the exporter's Worker say to each other.
import type { Contexts } from '../core/bindings.ts';

export type Value = string | number | boolean | File[];
export type Values = Record<string, Value>;

export interface Job {
  /** The name that src/wasm/exporter binds. */
  format: string;
  link: string;
  values: Values;
}

export interface Posted extends Job {
  /** The stored form of the link's leg model; empty if there is none. */
  model: Uint8Array;
}

export interface Progress {
  done: number;
  total: number;
}

export type Reply = { progress: Progress } | { file: Blob } | { failure: string };

/** What src/wasm/exporter/request.h reads. Each file among the values has become its name and bytes. */
export interface Request extends Omit<Posted, 'values'> {
  values: Record<string, unknown>;
  /** Makes a GL context current. If it throws, the module must not be used again. */
  startDrawing?(): void;
  progress(done: number, total: number): void;
  send(bytes: Uint8Array<ArrayBuffer>): void;
}

/** Each format gives a message, which is empty for success. */
export type ExporterModule = { GL: Contexts } & Record<string, (job: Request) => string>;
