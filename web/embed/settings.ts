import type { Display } from './bindings.ts';
import type { Settings } from './contract.ts';

const usualTurnRate = 20; // degrees a second
const mostNumber = 3600;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export const wordOf = (settings: Settings, name: string) =>
  settings(name)?.trim().toLowerCase() ?? '';

export function refusal(name: string, wanted: string, given: string): Error {
  return new Error(`${name} must be ${wanted}, not ${JSON.stringify(given.slice(0, 40))}`);
}

/** Frameworks write "true" and "false" for attributes that HTML would only add or leave out. */
const isOn = (settings: Settings, name: string) =>
  settings(name) !== null && wordOf(settings, name) !== 'false';

/** What is not a number of a sensible size becomes NaN. */
function numbersIn(text: string): number[] {
  const numbers = text.match(/[^\s,]+/g)?.map((word) => Number(word.replace(/deg$|°$/, '')));
  return numbers?.map((number) => (Math.abs(number) <= mostNumber ? number : NaN)) ?? [];
}

/** The CSS colour behind the creature, or nothing for its own scene. */
export function colourOf(settings: Settings): string {
  const background = wordOf(settings, 'background');
  if (background === '' || background === 'scene') return '';
  if (CSS.supports('color', background)) return background;
  throw refusal('background', 'scene, transparent or a colour', background);
}

export function displayOf(settings: Settings): Display {
  const framing = wordOf(settings, 'framing') || 'full';
  if (framing !== 'full' && framing !== 'portrait') {
    throw refusal('framing', 'full or portrait', framing);
  }
  const camera = wordOf(settings, 'camera');
  const [yaw = 0, pitch = 0, zoom = 1, ...rest] = numbersIn(camera);
  if (Number.isNaN(yaw + pitch) || !(zoom > 0) || rest.length > 0) {
    throw refusal('camera', 'degrees round, degrees up and a zoom, such as "30 10 1.5"', camera);
  }
  const turntable = wordOf(settings, 'turntable');
  const [turnRate = usualTurnRate] = numbersIn(turntable.replace(/^(true|false|turntable)$/, ''));
  if (Number.isNaN(turnRate)) throw refusal('turntable', 'degrees a second', turntable);
  return [
    colourOf(settings) === '',
    framing === 'portrait',
    yaw,
    pitch,
    zoom,
    isOn(settings, 'turntable') && !stillness.matches ? turnRate : 0,
    isOn(settings, 'still') || stillness.matches,
  ];
}

export function watchStillness(onChange: () => void, signal: AbortSignal): void {
  stillness.addEventListener('change', onChange, { signal });
}
