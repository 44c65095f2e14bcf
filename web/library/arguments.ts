// JavaScript would coerce a wrong argument into something that C++ cannot tell from a right one.

const details = ['card', 'screen', 'print'];
const mostStepSeconds = 3600;
const mostListEntries = 2 ** 23;

export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value !== null && typeof value === 'object' ? 'an object' : String(value);
}

/** Gives the number that C++ knows it by. */
export function requireDetail(detail: string): number {
  if (details.includes(detail)) return details.indexOf(detail);
  throw new RangeError(`detail must be one of ${details.join(', ')}; not ${quote(detail)}`);
}

export function requireSeconds(seconds: unknown): number {
  if (typeof seconds === 'number' && seconds >= 0 && seconds <= mostStepSeconds) return seconds;
  throw new RangeError(`step takes 0 to ${mostStepSeconds} seconds, not ${quote(seconds)}`);
}

export function requireNumbers(name: string, list: unknown): Float64Array {
  const isList = Array.isArray(list) || (ArrayBuffer.isView(list) && 'length' in list);
  if (!isList) throw new TypeError(`${name} must be a list of numbers, not ${quote(list)}`);
  const entries = list as ArrayLike<unknown>;
  if (entries.length > mostListEntries) {
    throw new RangeError(`${name} is longer than the limit of ${mostListEntries} entries`);
  }
  return Float64Array.from(entries, (entry, index) => {
    if (typeof entry === 'number') return entry;
    throw new TypeError(`${name}[${index}] must be a number, not ${quote(entry)}`);
  });
}

export function requirePlace(x: unknown, z: unknown): [number, number] {
  if (typeof x === 'number' && typeof z === 'number') return [x, z];
  throw new TypeError(`x and z must be numbers, not ${quote(x)} and ${quote(z)}`);
}

export function requirePoint(name: string, point: unknown): [number, number, number] {
  const numbers = requireNumbers(name, point);
  if (numbers.length === 3) return [...numbers] as [number, number, number];
  throw new TypeError(`${name} must be [x, y, z], not ${quote([...numbers])}`);
}
