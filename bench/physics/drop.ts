import { readFileSync } from 'node:fs';
import type { SoftBody } from '../../web/library/api.ts';
import { median } from '../measure.ts';

export interface Engine {
  step(seconds: number): void;
  positions(): ArrayLike<number>;
}

export interface DropTiming {
  ms: number;
  volumeKept: number;
}

type Triple = [number, number, number];

/** Entry `index` of a flat list that has `size` numbers to an entry. */
export function entry(list: ArrayLike<number>, size: number, index: number): number[] {
  return Array.from({ length: size }, (_, i) => list[size * index + i] ?? Number.NaN);
}

function volumeOf(body: SoftBody, positions: ArrayLike<number>): number {
  let sum = 0;
  for (const index of body.volumeCompliances.keys()) {
    const corners = entry(body.tetrahedra, 4, index).map((corner) => entry(positions, 3, corner));
    const [x, y, z] = corners[0] as Triple;
    const edges = (corners.slice(1) as Triple[]).map(([a, b, c]) => [a - x, b - y, c - z]);
    const [[ux, uy, uz], [vx, vy, vz], [wx, wy, wz]] = edges as [Triple, Triple, Triple];
    sum += (uy * vz - uz * vy) * wx + (uz * vx - ux * vz) * wy + (ux * vy - uy * vx) * wz;
  }
  return sum / 6;
}

/** Drops the body in the file named on the command line, and prints its DropTiming as JSON. */
export async function timeDrop(start: (body: SoftBody) => Promise<Engine>): Promise<void> {
  const body: SoftBody = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
  const engine = await start(body);
  for (let frame = 0; frame < 120; frame++) engine.step(1 / 60);
  const times = Array.from({ length: 180 }, () => {
    const begun = performance.now();
    engine.step(1 / 60);
    return performance.now() - begun;
  });
  const volumeKept = volumeOf(body, engine.positions()) / volumeOf(body, body.positions);
  console.log(JSON.stringify({ ms: median(times), volumeKept } satisfies DropTiming));
}
