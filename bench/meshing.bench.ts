// Meshing a distance field in WebAssembly, beside Manifold on the same field.
import { printTable, runScript } from './measure.ts';
import type { LevelSetTiming } from './peers/level-set.ts';

const mesh = (cell: number) =>
  runScript<LevelSetTiming>('../build/wasm/bench/meshing/meshing.cjs', String(cell));

function compare(edge: number): string[] {
  const peer = runScript<LevelSetTiming>('peers/level-set.ts', String(edge));
  // The cell that gives as many triangles: their number goes as its inverse square.
  const ours = mesh(edge * Math.sqrt(mesh(edge).triangles / peer.triangles));
  return [
    String(edge),
    ...[peer, ours].flatMap(({ triangles, ms }) => [triangles.toLocaleString('en'), ms.toFixed(1)]),
    (peer.ms / ours.ms).toFixed(1),
  ];
}

printTable('Meshing six lumps in WebAssembly: median of 5', [
  ["Manifold's edge", 'Its triangles', 'Its ms', 'Our triangles', 'Our ms', 'Times as fast'],
  ...[0.05, 0.025].map(compare),
]);
