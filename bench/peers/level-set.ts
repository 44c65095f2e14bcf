// The median time for Manifold to turn a smooth union of six lumps into a watertight mesh.
// Usage: node level-set.ts EDGE_METRES
import Module, { type Box, type Vec3 } from 'manifold-3d';
import { median } from '../measure.ts';
import { lumps } from './lumps.ts';

export interface LevelSetTiming {
  triangles: number;
  ms: number;
}

const blend = 0.15;
const bounds: Box = { min: [-1.2, 0.3, -1.2], max: [1.2, 2.2, 1.2] };

function depth([x, y, z]: Vec3): number {
  let distance = 1e9;
  for (const [a, b, c, radius] of lumps) {
    const next = Math.sqrt((x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2) - radius;
    const overlap = Math.max(blend - Math.abs(distance - next), 0);
    distance = Math.min(distance, next) - (overlap * overlap) / (4 * blend);
  }
  return -distance;
}

const manifold = await Module();
manifold.setup();

let triangles = 0;
const times = Array.from({ length: 5 }, () => {
  const start = performance.now();
  const solid = manifold.Manifold.levelSet(depth, bounds, Number(process.argv[2]));
  triangles = solid.getMesh().numTri;
  const ms = performance.now() - start;
  solid.delete();
  return ms;
});
console.log(JSON.stringify({ triangles, ms: median(times) } satisfies LevelSetTiming));
