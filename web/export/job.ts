// What the page and the exporter's Worker say to each other.

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export type Value = string | number | boolean | NamedBytes[];
export type Values = Record<string, Value>;

export interface Job {
  /** The name that src/wasm/exporter binds. */
  format: string;
  link: string;
  values: Values;
}

export interface Progress {
  done: number;
  total: number;
}

export type Reply = { progress: Progress } | { file: Blob } | { failure: string };

/** src/wasm/exporter. A format gives a message, which is empty for success. */
export type ExporterModule = import('../core/bindings.ts').PlayerModule &
  Record<
    string,
    (
      job: Job & { progress(done: number, total: number): void; send(bytes: Uint8Array): void },
    ) => string
  >;
