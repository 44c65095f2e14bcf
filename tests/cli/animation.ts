import { GifReader } from 'omggif';

export interface GifFrame {
  delayMs: number;
  rgba: Uint8Array;
}

/** Each frame as a browser shows it, by omggif's reading. */
export function playGif(bytes: Buffer) {
  const gif = new GifReader(bytes);
  const screen = new Uint8Array(gif.width * gif.height * 4);
  const erasesAfterwards = 2;
  const frames = Array.from({ length: gif.numFrames() }, (_, index): GifFrame => {
    const { delay, disposal } = gif.frameInfo(index);
    gif.decodeAndBlitFrameRGBA(index, screen);
    const rgba = screen.slice();
    if (disposal === erasesAfterwards) screen.fill(0);
    return { delayMs: delay * 10, rgba };
  });
  return { width: gif.width, height: gif.height, loops: gif.loopCount(), frames };
}

/** The mean difference of a channel, of 255. */
export function difference(first: Uint8Array, second: Uint8Array): number {
  const sum = first.reduce((total, level, at) => total + Math.abs(level - (second[at] ?? 0)), 0);
  return sum / first.length;
}

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** What Aseprite writes with --format json-array --list-tags --list-slices. */
export interface SheetData {
  frames: { filename: string; frame: Box; duration: number; sourceSize: object }[];
  meta: {
    image: string;
    size: { w: number; h: number };
    frameTags: { name: string; from: number; to: number }[];
    slices: { keys: { pivot: { x: number; y: number } }[] }[];
  };
}
