import type { SoftBody } from '../../web/library/api.ts';

/** Six overlapping balls, as x, y, z and radius. */
export const lumps: [x: number, y: number, z: number, radius: number][] = [
  [0, 1, 0, 0.55],
  [0.7, 1.2, 0.1, 0.4],
  [-0.65, 1.1, 0.25, 0.42],
  [0.1, 1.65, -0.2, 0.38],
  [0, 0.9, 0.7, 0.36],
  [-0.2, 0.95, -0.7, 0.35],
];

// Five tetrahedra a cell, mirrored on alternate cells so that their faces meet.
const split = [
  [0, 1, 2, 4],
  [3, 2, 1, 7],
  [5, 4, 7, 1],
  [6, 7, 4, 2],
  [1, 2, 4, 7],
] as const;

function* cellsInside(cell: number): Generator<[number, number, number]> {
  const reach = Math.ceil(2.2 / cell);
  for (let i = -reach; i < reach; i++) {
    for (let j = 0; j < reach; j++) {
      for (let k = -reach; k < reach; k++) {
        const [x, y, z] = [(i + 0.5) * cell, (j + 0.5) * cell, (k + 0.5) * cell];
        if (lumps.some(([a, b, c, r]) => Math.hypot(x - a, y - b, z - c) < r)) yield [i, j, k];
      }
    }
  }
}

function edgesOf(tetrahedra: number[][], count: number): number[] {
  const pairs = new Set<number>();
  for (const corners of tetrahedra) {
    for (const [index, p] of corners.entries()) {
      for (const q of corners.slice(0, index)) pairs.add(Math.min(p, q) * count + Math.max(p, q));
    }
  }
  return [...pairs].flatMap((pair) => [Math.floor(pair / count), pair % count]);
}

/** The lumps as a soft body on a cubic lattice whose cells are `cell` metres across. */
export function softLumps(cell: number): SoftBody {
  const positions: number[] = [];
  const particles = new Map<string, number>();
  const particleAt = (...place: number[]) => {
    const particle = particles.get(String(place)) ?? particles.size;
    if (particle === particles.size) positions.push(...place.map((steps) => steps * cell));
    particles.set(String(place), particle);
    return particle;
  };
  const tetrahedra = [...cellsInside(cell)].flatMap(([i, j, k]) => {
    const mirror = (i + j + k) & 1;
    const corner = (c: number) =>
      particleAt(i + ((c & 1) ^ mirror), j + ((c >> 1) & 1), k + (c >> 2));
    return split.map(([a, b, c, d]) => (mirror ? [b, a, c, d] : [a, b, c, d]).map(corner));
  });
  const springs = edgesOf(tetrahedra, particles.size);
  return {
    positions,
    inverseMasses: Array(particles.size).fill(1 / (1000 * cell ** 3)),
    springs,
    springCompliances: Array(springs.length / 2).fill(1e-4),
    tetrahedra: tetrahedra.flat(),
    volumeCompliances: Array(tetrahedra.length).fill(0),
    substeps: 10,
  };
}
