import { createHash } from 'node:crypto';

/** The same seed gives the same throws. */
export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  between(least: number, most: number): number {
    const digest = createHash('sha256')
      .update(`${this.#seed} ${this.#throws++}`)
      .digest();
    return least + ((most - least) * digest.readUInt32LE()) / 2 ** 32;
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))] as Item;
  }

  weighted<Item extends { weight: number }>(items: readonly Item[]): Item {
    const total = items.reduce((sum, { weight }) => sum + weight, 0);
    let left = this.between(0, total);
    for (const item of items) {
      left -= item.weight;
      if (left < 0) return item;
    }
    throw new Error('There is nothing to choose from');
  }
}
