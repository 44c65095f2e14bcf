import type { LibraryModule, LinkOrFailure } from '../core/bindings.ts';
import type { LitterOptions, VaryOptions } from './api.ts';
import { quote } from './arguments.ts';

const mostCount = 1000;

function requireText(name: string, text: unknown): string {
  if (typeof text === 'string') return text.toWellFormed();
  throw new TypeError(`${name} must be a string, not ${quote(text)}`);
}

function litter(options: LitterOptions, make: (seed: string, number: number) => LinkOrFailure) {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`the options must be an object, not ${quote(options)}`);
  }
  const { count = 12, seed = '' } = options;
  if (!Number.isInteger(count) || count < 1 || count > mostCount) {
    throw new RangeError(
      `count must be a whole number from 1 to ${mostCount}, not ${quote(count)}`,
    );
  }
  return Array.from({ length: count }, (_, number) => {
    const link = make(requireText('seed', seed), number);
    if (!link.startsWith('?')) throw new Error(link);
    return link;
  });
}

export function breed(
  module: LibraryModule,
  mother: string,
  father: string,
  options: LitterOptions = {},
): string[] {
  const parents = [requireText('the mother', mother), requireText('the father', father)] as const;
  return litter(options, (seed, number) => module.breed(...parents, seed, number));
}

export function vary(module: LibraryModule, link: string, options: VaryOptions = {}): string[] {
  const { strength = 0.4, keep = [] } = options ?? {};
  if (typeof strength !== 'number' || !(strength >= 0 && strength <= 1)) {
    throw new RangeError(`strength must be from 0 to 1, not ${quote(strength)}`);
  }
  if (!Array.isArray(keep))
    throw new TypeError(`keep must be a list of groups, not ${quote(keep)}`);
  const groups = keep.map((group) => requireText('a group to keep', group)).join(' ');
  const parent = requireText('the link', link);
  return litter(options, (seed, number) => module.vary(parent, strength, groups, seed, number));
}
