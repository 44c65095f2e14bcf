import {
  bytesOr,
  type LibraryModule,
  type SpriteRequest,
  type SpriteSet,
} from '../core/bindings.ts';
import type { Palette, Png, RecolorOptions } from './api.ts';
import { quote } from './arguments.ts';

const optionTypes = {
  hue: 'number',
  seed: 'string',
  mode: 'string',
  shift: 'number',
  tint: 'boolean',
  scale: 'number',
  keepType: 'boolean',
  lock: 'object',
  lockRamp: 'object',
} satisfies Record<keyof RecolorOptions, string>;

function requireColours(name: string, colours: unknown = []): string[] {
  const list = typeof colours === 'string' ? [colours] : colours;
  if (Array.isArray(list) && list.every((colour) => typeof colour === 'string')) return list;
  throw new TypeError(`${name} must be '#rrggbb' or a list of them, not ${quote(colours)}`);
}

function requireOptions(options: RecolorOptions): SpriteRequest {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`recolor takes options with a hue or a seed, not ${quote(options)}`);
  }
  const request = {
    ...options,
    lock: requireColours('lock', options.lock),
    lockRamp: requireColours('lockRamp', options.lockRamp),
  };
  for (const [name, value] of Object.entries(request)) {
    if (!Object.hasOwn(optionTypes, name)) {
      const known = Object.keys(optionTypes).join(', ');
      throw new TypeError(`recolor has no option ${quote(name)}; it has ${known}`);
    }
    const type = optionTypes[name as keyof RecolorOptions];
    if (value !== undefined && typeof value !== type) {
      throw new TypeError(`${name} must be a ${type}, not ${quote(value)}`);
    }
  }
  if (request.seed !== undefined) request.seed = request.seed.toWellFormed();
  return request;
}

function requireBytes(name: string, png: unknown): Uint8Array {
  if (ArrayBuffer.isView(png)) return new Uint8Array(png.buffer, png.byteOffset, png.byteLength);
  if (png instanceof ArrayBuffer) return new Uint8Array(png);
  throw new TypeError(`${name} must be a PNG in a Uint8Array or ArrayBuffer, not ${quote(png)}`);
}

function withSprites<Made>(
  module: LibraryModule,
  pngs: Png | readonly Png[],
  use: (sprites: SpriteSet) => Made,
): Made {
  const sprites = new module.SpriteSet();
  try {
    for (const [index, png] of [pngs].flat().entries()) {
      const name = Array.isArray(pngs) ? `the picture at index ${index}` : 'the picture';
      const failure = sprites.add(requireBytes(name, png));
      if (failure) throw new Error(`${name} ${failure}`);
    }
    return use(sprites);
  } finally {
    sprites.delete();
  }
}

export function recolor(
  module: LibraryModule,
  pngs: Png | readonly Png[],
  options: RecolorOptions,
): Uint8Array | Uint8Array[] {
  const request = requireOptions(options);
  return withSprites(module, pngs, (sprites) => {
    const make = (index: number) => bytesOr(sprites.recolour(index, request));
    return Array.isArray(pngs) ? pngs.map((_, index) => make(index)) : make(0);
  });
}

export function paletteOf(module: LibraryModule, pngs: Png | readonly Png[]): Palette {
  return withSprites(module, pngs, (sprites) => JSON.parse(sprites.palette()));
}
