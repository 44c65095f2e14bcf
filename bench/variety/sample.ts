type Oklab = [lightness: number, a: number, b: number];

/** What variety_bench.cpp measures of one seed. legibility.h explains the numbers. */
export interface Sample {
  seed: string;
  /** A 0 or a 1 for each pixel. */
  silhouette: string;
  palette: [body: Oklab, belly: Oklab, accent: Oklab];
  coverage: number;
  solidity: number;
  lightnessRange: number;
  eyePixels: number;
  clearOutline: number;
}

export interface Pair {
  seeds: [string, string];
  /** Of the silhouettes: intersection over union. */
  overlap: number;
  colourDistance: number;
  /** Under 1 for near-duplicates. */
  difference: number;
}

const nearOverlap = 0.85;
const nearColourDistance = 0.05;

function countBits(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function overlapOf(first: Int32Array, second: Int32Array): number {
  let both = 0;
  let either = 0;
  for (let index = 0; index < first.length; index++) {
    both += countBits((first[index] ?? 0) & (second[index] ?? 0));
    either += countBits((first[index] ?? 0) | (second[index] ?? 0));
  }
  return both / either;
}

function colourDistanceOf({ palette: first }: Sample, { palette: second }: Sample): number {
  const apart = (p: Oklab, q: Oklab) => Math.hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]);
  return (
    0.6 * apart(first[0], second[0]) +
    0.3 * apart(first[1], second[1]) +
    0.1 * apart(first[2], second[2])
  );
}

/** Every pair, the closest first. */
export function comparePairs(samples: Sample[]): Pair[] {
  const masked = samples.map((sample) => ({
    sample,
    mask: Int32Array.from(sample.silhouette.match(/.{32}/g) ?? [], (bits) =>
      Number.parseInt(bits, 2),
    ),
  }));
  const pairs = masked.flatMap((second, index) =>
    masked.slice(0, index).map((first): Pair => {
      const overlap = overlapOf(first.mask, second.mask);
      const colourDistance = colourDistanceOf(first.sample, second.sample);
      return {
        seeds: [first.sample.seed, second.sample.seed],
        overlap,
        colourDistance,
        difference: Math.max(
          (1 - overlap) / (1 - nearOverlap),
          colourDistance / nearColourDistance,
        ),
      };
    }),
  );
  return pairs.sort((a, b) => a.difference - b.difference);
}
