// Safari throws past 100 history calls in 30 s.
const leastGapMs = 400;

/** Keeps the address bar and the history up with the creature, however often either refuses. */
export class Address {
  #link = '';
  #isWritten = true;
  #owesEntry = false;
  #timer: number | undefined;
  /** The last link of each history entry, by its state, where the entry itself may be behind. */
  readonly #latest = new Map<unknown, string>();

  /** @param onTravel Gets the query of the entry that Back or Forward has reached. */
  constructor(onTravel: (query: string) => void) {
    addEventListener('popstate', () => {
      this.#isWritten = true;
      this.#owesEntry = false;
      onTravel(this.#latest.get(history.state) ?? location.search);
    });
    addEventListener('pagehide', () => this.#write());
  }

  /** A new creature: Back returns to the one before. */
  push(link: string): void {
    this.#write();
    this.#owesEntry = true;
    this.#link = link;
    this.#isWritten = false;
    this.#write();
  }

  /** The same creature, edited or spelt afresh. */
  replace(link: string): void {
    this.#link = link;
    this.#isWritten = false;
    if (!this.#owesEntry) this.#latest.set(history.state, link);
    if (this.#timer === undefined) this.#write();
  }

  #write(): void {
    if (this.#isWritten) return;
    try {
      if (this.#owesEntry) history.pushState(Math.random(), '', this.#link);
      else history.replaceState(history.state, '', this.#link);
      this.#isWritten = true;
      this.#owesEntry = false;
    } catch {
      // The timer tries again.
    }
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
      this.#write();
    }, leastGapMs);
  }
}
