import { button, choice, number, pictureSide } from '../fields.ts';
import type { Format } from '../format.ts';
import { encode, encoding, pictureFile, previewSide } from './picture-fields.ts';

export const view: Format = {
  name: 'view',
  title: 'This view',
  icon: 'M3 8a2 2 0 0 1 2-2h1.5l1.2-2h4.6l1.2 2H15a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2zM10 8a2.7 2.7 0 1 0 0 5.4A2.7 2.7 0 0 0 10 8z',
  about: 'The scene, frozen as it was when this menu opened. To catch a poke, use the timer.',
  fields: (_kind, page) => [
    button('Take it again in 3 seconds', page.countDown),
    number('side', 'Longer side in pixels', { ...pictureSide, value: 1920 }),
    choice('background', 'Background', [
      ['scene', 'Scene'],
      ['transparent', 'Clear'],
    ]),
    encoding(),
  ],
  file: (values) => pictureFile(values, '-view'),
  preview: (values) => ({ format: 'view', values: { ...values, side: previewSide } }),
  gather: ({ side, background }, page) => page.drawView(Number(side), background === 'transparent'),
  finish: encode,
};
