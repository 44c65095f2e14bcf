import { check, type LibraryModule } from '../core/bindings.ts';
import type { Creature, HatchOptions } from './api.ts';
import { quote, requireDetail, requirePlace, requirePoint, requireSeconds } from './arguments.ts';
import { Handle } from './handle.ts';
import { requireLegModel } from './leg-model.ts';
import { glbOf, stlOf } from './models.ts';

export function hatchCreature(
  module: LibraryModule,
  link: string,
  options: HatchOptions = {},
): Creature {
  if (typeof link !== 'string') {
    throw new TypeError(`hatch takes a link or a seed as a string, not ${quote(link)}`);
  }
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`hatch takes its options as an object, not ${quote(options)}`);
  }
  const { detail = 'screen', onStep } = options;
  const level = requireDetail(detail);
  const legModel = requireLegModel(options.legModel);

  // An exception must not pass through C++, so the observer's waits for the build to end.
  const thrown: unknown[] = [];
  const observe = (step: string) => {
    try {
      onStep?.(step);
    } catch (error) {
      thrown.push(error);
    }
  };
  const handle = new Handle('creature', new module.Specimen());
  handle.requireStarted(handle.native.hatch(link.toWellFormed(), legModel, level, observe));
  if (thrown.length > 0) {
    handle.delete();
    throw thrown[0];
  }

  const source = () => ({ link: JSON.parse(handle.native.genes()).link, model: legModel });
  return {
    genes: () => JSON.parse(handle.native.genes()),
    inspect: () => JSON.parse(handle.native.inspect()),
    step: (seconds) => handle.native.step(requireSeconds(seconds)),
    grab: (point) => check(handle.native.grab(...requirePoint('point', point))),
    drag: (target) => check(handle.native.drag(...requirePoint('target', target))),
    release: () => handle.native.release(),
    walkTo: (x, z) => check(handle.native.walkTo(...requirePlace(x, z))),
    dropLure: (x, z) => check(handle.native.dropLure(...requirePlace(x, z))),
    softBody: () => handle.native.softBody(),
    mesh: () => handle.native.mesh(),
    glb: async (settings = {}) => glbOf(source(), settings),
    stl: async (settings = {}) => stlOf(source(), settings),
    delete: () => handle.delete(),
  };
}
