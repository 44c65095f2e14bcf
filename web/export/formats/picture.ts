import { choice, size } from '../fields.ts';
import type { Format } from '../format.ts';

export const picture: Format = {
  name: 'picture',
  title: 'Picture',
  icon: 'M5 4h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3.5 14l4-4.5 4 4 2-2 3 3M13 7.7v.1',
  about: 'A still of any size.',
  fields: () => [
    size(['Square', 1024, 1024], ['Playing card', 750, 1050]),
    choice('framing', 'Framing', [
      ['portrait', 'Portrait'],
      ['full', 'Full'],
    ]),
    choice('background', 'Background', [
      ['scene', 'Scene'],
      ['transparent', 'Clear'],
    ]),
  ],
  file: () => ['.png', 'image/png'],
};
