// PNG files for tests, read by pngjs and Node's zlib, which share no code with Hatchery's codec.
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

export type Chunk = [type: string, data: Buffer];
export type Pixel = [red: number, green: number, blue: number, alpha: number];

export const colourTypes = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 };

export function chunksOf(file: Uint8Array): Chunk[] {
  const bytes = Buffer.from(file);
  const chunks: Chunk[] = [];
  for (let at = 8; chunks.at(-1)?.[0] !== 'IEND'; at += bytes.readUInt32BE(at) + 12) {
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    chunks.push([bytes.toString('latin1', at + 4, at + 8), data]);
  }
  return chunks;
}

export const dataOf = (file: Uint8Array, type: string) =>
  Buffer.concat(chunksOf(file).flatMap(([found, data]) => (found === type ? [data] : [])));

export function fileOf(chunks: Chunk[]): Buffer {
  const parts = chunks.map(([type, data]) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

export function headerOf(width: number, height: number, type: number, depth = 8): Chunk {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return ['IHDR', header];
}

/** One row of 8-bit samples. */
export function rowPng(type: number, pixels: number[][], ...extras: Chunk[]): Buffer {
  return fileOf([
    headerOf(pixels.length, 1, type),
    ...extras,
    ['IDAT', deflateSync(Buffer.from([0, ...pixels.flat()]))],
    ['IEND', Buffer.alloc(0)],
  ]);
}

export const channelsOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')];

export const stripOf = (...colours: string[]) => rowPng(colourTypes.rgb, colours.map(channelsOf));

export interface Decoded {
  width: number;
  height: number;
  type: number;
  depth: number;
  /** The largest value of a channel: 65,535 for a 16-bit file, and otherwise 255. */
  full: number;
  /** Four channels for each pixel. A pixel on the colour key is all zeros. */
  data: ArrayLike<number>;
}

export function decode(file: Uint8Array): Decoded {
  const [depth = 0, type = 0] = dataOf(file, 'IHDR').subarray(8);
  // pngjs refuses bytes after the end.
  const { width, height, data } = PNG.sync.read(fileOf(chunksOf(file)), {
    skipRescale: depth === 16,
  });
  return { width, height, type, depth, full: depth === 16 ? 65535 : 255, data };
}

export const pixelAt = ({ data }: Decoded, index: number) =>
  [0, 1, 2, 3].map((channel) => data[4 * index + channel]) as Pixel;

export function pixelsOf(file: Uint8Array): Pixel[] {
  const picture = decode(file);
  return Array.from({ length: picture.width * picture.height }, (_, at) => pixelAt(picture, at));
}

export const hexesOf = (file: Uint8Array) =>
  pixelsOf(file).map((pixel) => `#${Buffer.from(pixel.slice(0, 3)).toString('hex')}`);

/** From Björn Ottosson's definition of Oklab, in double precision. */
export function oklchOf(pixel: number[], full = 255) {
  const linear = pixel.slice(0, 3).map((level) => {
    const share = level / full;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  const times = (matrix: number[][], vector: number[]) =>
    matrix.map((row) => row.reduce((sum, entry, at) => sum + entry * (vector[at] ?? 0), 0));
  const toCones = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
  ];
  const toLab = [
    [0.2104542553, 0.793617785, -0.0040720468],
    [1.9779984951, -2.428592205, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.808675766],
  ];
  const [lightness = 0, a = 0, b = 0] = times(toLab, times(toCones, linear).map(Math.cbrt));
  return { lightness, chroma: Math.hypot(a, b), hue: (Math.atan2(b, a) * 180) / Math.PI };
}

/** The short way round, in degrees. */
export const turnBetween = (from: number, to: number) => ((to - from + 900) % 360) - 180;
