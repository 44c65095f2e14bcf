import { PNG } from 'pngjs';

/** Pixel art has 25 colours and hard edges. Smooth art has gradients and soft edges. */
export type Style = 'pixel' | 'smooth';

const cell = 64;
const shades = 6;
const hides = [
  [230, 70, 50],
  [90, 200, 80],
  [70, 120, 240],
  [240, 190, 60],
];

/** An RGBA PNG of lumpy, shaded blobs, a different one in each cell. */
export function drawSheet(style: Style, side: number, variation: number): Buffer {
  const sheet = new PNG({ width: side, height: side });
  for (let top = 0; top < side; top += cell) {
    for (let left = 0; left < side; left += cell) {
      drawBlob(sheet, left, top, style, variation + (top * side) / cell ** 2 + left / cell);
    }
  }
  return PNG.sync.write(sheet, { filterType: 4, deflateLevel: 6, deflateStrategy: 0 });
}

function drawBlob(sheet: PNG, left: number, top: number, style: Style, number: number): void {
  const ripples = Array.from({ length: cell }, (_, at) => Math.sin(at * 0.31 + number * 1.7));
  for (let y = 0; y < cell; y++) {
    for (let x = 0; x < cell; x++) {
      const lumps = (ripples[x] ?? 0) * (ripples[(y * (1 + (number % 2))) % cell] ?? 0);
      const depth = 25 + 4 * lumps - Math.sqrt((x - 32) ** 2 + (y - 32) ** 2);
      if (depth <= 0) continue;
      const light = Math.max(0, Math.min(1, depth / 40 + (64 - x - y) / 120 + lumps / 5 + 0.3));
      const shade = style === 'pixel' ? Math.round(light * (shades - 1)) / (shades - 1) : light;
      const hide = hides[(number + (lumps > 0.6 ? 1 : 0)) % hides.length] ?? [];
      const drift = style === 'pixel' ? 0 : (number * 7) % 23;
      const at = 4 * ((top + y) * sheet.width + left + x);
      for (const [channel, level] of hide.entries()) {
        sheet.data[at + channel] = level * (0.25 + 0.75 * shade) + (drift * channel) / 4;
      }
      sheet.data[at + 3] = style === 'pixel' ? 255 : Math.min(1, depth) * 255;
    }
  }
}
