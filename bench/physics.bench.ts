// The soft-body solver beside Jolt's SIMD build, and a creature's whole frame beside its budget.
import { printTable, runScript } from './measure.ts';
import { lumpsBody, monsterBodies, monsterSeeds, type NamedBody } from './physics/bodies.ts';
import type { DropTiming } from './physics/drop.ts';

const inJolt = ({ file }: NamedBody) => runScript<DropTiming>('peers/jolt.ts', file);

function compareSolvers(named: NamedBody): string[] {
  const { inverseMasses, springCompliances, volumeCompliances } = named.body;
  const peer = inJolt(named);
  const ours = runScript<DropTiming>('physics/solver.ts', named.file);
  return [
    named.name,
    ...[inverseMasses, springCompliances, volumeCompliances].map(({ length }) =>
      length.toLocaleString('en'),
    ),
    ...[peer, ours].flatMap(({ ms, volumeKept }) => [ms.toFixed(3), volumeKept.toFixed(4)]),
    (peer.ms / ours.ms).toFixed(1),
  ];
}

printTable('One step of a soft body on the ground, in WebAssembly: median of 180', [
  [
    'Body',
    'Particles',
    'Springs',
    'Tetrahedra',
    "Jolt's ms",
    'Its volume',
    'Our ms',
    'Our volume',
    'Times as fast',
  ],
  ...[...[0.25, 0.15, 0.08].map(lumpsBody), ...(await monsterBodies())].map(compareSolvers),
]);

const budget = inJolt(lumpsBody(0.11)).ms;

function timeFrames(...args: string[]): string[] {
  const times = runScript<number[]>('../build/wasm/bench/physics/frame.cjs', ...args);
  const name = args.join(', a ');
  return [name, ...times.map((ms) => ms.toFixed(2)), (Math.max(...times) / budget).toFixed(2)];
}

printTable(`A frame in WebAssembly, in ms; Jolt's solve of lumps 0.11 takes ${budget.toFixed(2)}`, [
  [
    'Seed',
    'Standing',
    'Travelling',
    'Dragged among props',
    'Attacking',
    'Worst, as a share of Jolt',
  ],
  ...monsterSeeds.map((seed) => timeFrames(seed)),
  ...['smaug', 'tiamat', 'falkor'].map((seed) => timeFrames(seed, 'dragon')),
]);
