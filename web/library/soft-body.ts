import { check, type LibraryModule } from '../core/bindings.ts';
import type { SimulatedBody, SoftBodyInput } from './api.ts';
import { quote, requireNumbers, requireSeconds } from './arguments.ts';
import { Handle } from './handle.ts';

export function simulate(module: LibraryModule, rest: SoftBodyInput): SimulatedBody {
  if (typeof rest !== 'object' || rest === null) {
    throw new TypeError(`simulate takes a soft body, not ${quote(rest)}`);
  }
  const { substeps } = rest;
  if (substeps !== undefined && typeof substeps !== 'number') {
    throw new TypeError(`substeps must be a number, not ${quote(substeps)}`);
  }
  const list = (name: Exclude<keyof SoftBodyInput, 'substeps'>) => requireNumbers(name, rest[name]);
  const lists = {
    positions: list('positions'),
    inverseMasses: list('inverseMasses'),
    springs: list('springs'),
    springCompliances: list('springCompliances'),
    tetrahedra: list('tetrahedra'),
    volumeCompliances: list('volumeCompliances'),
    substeps,
  };
  const handle = new Handle('body', new module.LooseBody());
  handle.requireStarted(handle.native.start(lists));
  return {
    step: (seconds) => check(handle.native.step(requireSeconds(seconds))),
    positions: () => handle.native.positions(),
    setPositions: (xyz) => check(handle.native.setPositions(requireNumbers('positions', xyz))),
    delete: () => handle.delete(),
  };
}
