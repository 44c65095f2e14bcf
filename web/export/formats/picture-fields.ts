// What the formats that draw have in common.
import { choice, colour, type Field, files, onlyIf, pictureSide } from '../fields.ts';
import type { Values } from '../job.ts';

export function framing(chosen = 'portrait'): Field {
  const options: [string, string][] = [
    ['portrait', 'Portrait'],
    ['full', 'Full'],
  ];
  return choice('framing', 'Framing', options, chosen);
}

/** With `isForMany`, each creature takes one of several PNGs by its seed. */
export function background(isForMany = false): Field[] {
  const is = (value: string) => (values: Values) => values.background === value;
  const prompt = isForMany ? 'Choose one PNG, or several' : 'Choose a PNG';
  return [
    choice('background', 'Background', [
      ['scene', 'Scene'],
      ['transparent', 'Clear'],
      ['colour', 'Colour'],
      ['own', isForMany ? 'PNGs' : 'PNG'],
    ]),
    onlyIf(is('colour'), colour('colour', 'Background colour', '#f3e6cc')),
    onlyIf(is('own'), files('backgrounds', prompt, 'image/png', isForMany)),
  ];
}

/** The same shape, no longer than `longSide`. */
export function shrunk(values: Values, longSide: number): Values {
  const [width, height] = [Number(values.width), Number(values.height)];
  const scale = Math.min(longSide / Math.max(width, height), 1);
  const side = (pixels: number) => Math.max(Math.round(pixels * scale), pictureSide.least);
  return { ...values, width: side(width), height: side(height) };
}

export const previewSide = 480;

export function encoding(): Field {
  return choice('encoding', 'File', [
    ['png', 'PNG'],
    ['jpeg', 'JPEG'],
    ['webp', 'WebP'],
  ]);
}

export function pictureFile({ encoding }: Values, suffix = ''): [string, string] {
  return [`${suffix}.${encoding === 'jpeg' ? 'jpg' : encoding}`, `image/${encoding}`];
}

const quality = 0.92;

/** A PNG is left as it is, and keeps its link. The others are the browser's own work. */
export async function encode(png: Blob, { encoding }: Values): Promise<Blob> {
  if (encoding === 'png') return png;
  const picture = await createImageBitmap(png);
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const brush = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  brush.fillStyle = encoding === 'jpeg' ? 'white' : 'transparent';
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.drawImage(picture, 0, 0);
  picture.close();
  const type = `image/${encoding}`;
  const file = await canvas.convertToBlob({ type, quality });
  // A browser that lacks the encoder gives a PNG without a word.
  if (file.type !== type) throw new Error(`This browser cannot write ${type}. Choose PNG`);
  return file;
}
