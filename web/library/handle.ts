import type { Owned } from '../core/bindings.ts';

/** Owns a C++ object, and turns its use after deletion into a plain error. */
export class Handle<Native extends Owned> {
  readonly #noun: string;
  #native: Native | undefined;

  constructor(noun: string, native: Native) {
    this.#noun = noun;
    this.#native = native;
  }

  get native(): Native {
    if (!this.#native) throw new Error(`this ${this.#noun} has been deleted`);
    return this.#native;
  }

  /** Deletes the object and throws, if it failed to start. */
  requireStarted(failure: string): void {
    if (!failure) return;
    this.delete();
    throw new Error(failure);
  }

  delete(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}
