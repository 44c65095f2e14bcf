import { size } from '../fields.ts';
import type { Format } from '../format.ts';
import {
  background,
  encode,
  encoding,
  framing,
  pictureFile,
  previewSide,
  shrunk,
} from './picture-fields.ts';

export const picture: Format = {
  name: 'picture',
  title: 'Picture',
  icon: 'M5 4h10a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3.5 14l4-4.5 4 4 2-2 3 3M13 7.7v.1',
  about: 'A still of any size. Drop the PNG on this page to get the creature back.',
  fields: () => [
    size(
      ['Square', 1024, 1024],
      ['Playing card', 750, 1050],
      ['Card art', 160, 160],
      ['Wallpaper', 3840, 2160],
      ['Phone', 1290, 2796],
    ),
    framing(),
    ...background(),
    encoding(),
  ],
  file: pictureFile,
  preview: (values) => ({ format: 'picture', values: shrunk(values, previewSide) }),
  finish: encode,
};
