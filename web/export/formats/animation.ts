import { choice, type Field, fixed, narrow, number, onlyIf, square, toggle } from '../fields.ts';
import type { Format } from '../format.ts';
import type { Values } from '../job.ts';
import { background, framing, shrunk } from './picture-fields.ts';

const clips: [string, string][] = [
  ['idle', 'Idle'],
  ['move', 'Move'],
  ['attack', 'Attack'],
  ['flinch', 'Flinch'],
];

const isPixelArt = (values: Values) => values.pixelArt === true;

function styleFields(smoothSide: number, framesPerSecond: number): Field[] {
  return [
    narrow(
      choice('directions', 'Directions', [
        [1, '1'],
        [4, '4'],
        [8, '8'],
      ]),
    ),
    toggle('pixelArt', 'Pixel art'),
    onlyIf((values) => !isPixelArt(values), square('Size in pixels', smoothSide)),
    onlyIf(isPixelArt, square('Size in pixels', 96, 512)),
    number('fps', 'Frames a second', { value: framesPerSecond, least: 1, most: 50 }),
    onlyIf(isPixelArt, number('colours', 'Colours', { value: 16, least: 4, most: 64 })),
  ];
}

/** A GIF that is quick to make. */
function rehearsal(values: Values): Values {
  const isOne = values.directions === 1;
  const side = isPixelArt(values) ? 96 : isOne ? 240 : 96;
  const clip = values.clip === 'all' ? 'move' : `${values.clip}`;
  const fps = Math.min(Number(values.fps), isOne ? 12 : 8);
  return { ...shrunk(values, side), clip, fps, scale: 1, seconds: clip === 'idle' ? 2 : 0 };
}

export const gif: Format = {
  name: 'gif',
  title: 'GIF',
  icon: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM8.3 7v6l5-3z',
  about: 'A seamless loop. The preview is smaller, and has fewer frames.',
  fields: () => [
    choice('clip', 'Clip', clips),
    ...styleFields(400, 25),
    onlyIf(isPixelArt, number('scale', 'Enlarge by', { value: 4, least: 1, most: 16 })),
    onlyIf((values) => values.directions === 1, framing('full')),
    ...background(),
    toggle('effects', 'Flames and dust', true),
  ],
  file: ({ clip }) => [`-${clip}.gif`, 'image/gif'],
  preview: (values) => ({ format: 'gif', values: rehearsal(values) }),
};

export const sprites: Format = {
  name: 'sprites',
  title: 'Sprites',
  icon: 'M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z',
  about: 'A sheet and its Aseprite-style JSON, zipped. All cells share a size and a pivot.',
  fields: () => [
    fixed({ background: 'transparent' }),
    choice('clip', 'Clips', [...clips, ['all', 'All']]),
    ...styleFields(128, 12),
    toggle('effects', 'Flames and dust'),
  ],
  file: () => ['-sprites.zip', 'application/zip'],
  preview: (values) => ({ format: 'gif', values: { ...rehearsal(values), asSprites: true } }),
};
