import { fixed, square } from '../fields.ts';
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

export const token: Format = {
  name: 'picture',
  title: 'Token',
  icon: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM10 5.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z',
  about: 'Round, in a metal rim, for virtual tabletops.',
  fields: () => [
    fixed({ token: true }),
    square('Size in pixels', 512),
    framing(),
    ...background(),
    encoding(),
  ],
  file: (values) => pictureFile(values, '-token'),
  preview: (values) => ({ format: 'picture', values: shrunk(values, previewSide) }),
  finish: encode,
};
