import type { Job, Posted, Progress, Reply } from './job.ts';

let modelOf = (_link: string): Uint8Array => new Uint8Array();

/** A link names its leg model only by a hash, so the model itself goes with each job. */
export function findModelsWith(find: typeof modelOf): void {
  modelOf = find;
}

/** Runs one job at a time in a Worker, so that the page never waits. */
export class Exporter {
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  get isBusy(): boolean {
    return this.#abandon !== undefined;
  }

  /** Takes the place of any job under way. Gives nothing if it is stopped in its turn. */
  run(job: Job, onProgress?: (progress: Progress) => void): Promise<Blob | undefined> {
    if (this.isBusy) this.stop();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const fail = (message: string) => {
        reject(new Error(message));
        this.stop(); // it may have lost its context or run out of memory
      };
      this.#abandon = () => resolve(undefined);
      worker.onerror = () => fail('The exporter could not be loaded. Check your connection');
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) return onProgress?.(data.progress);
        if ('failure' in data) return fail(data.failure);
        this.#abandon = undefined;
        resolve(data.file);
      };
      worker.postMessage({ ...job, model: modelOf(job.link) } satisfies Posted);
    });
  }

  /** Ends any job at once, and gives back the Worker's memory. */
  stop(): void {
    this.#worker?.terminate();
    this.#abandon?.();
    this.#worker = undefined;
    this.#abandon = undefined;
  }
}
