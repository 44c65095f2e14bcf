// Cuts the site's fonts down to Latin-1 and punctuation, and drops their optional alternate letters.
// A browser takes any other character from the system's fonts.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';

const repository = join(import.meta.dirname, '..');

const latin1 = String.fromCodePoint(...Array(256).keys());
const characters = `${latin1}Œœ–—‘’‚“”„•…‹›€−`;

const forText = { targetFormat: 'woff2', keepFeatures: ['calt', 'kern', 'liga', 'tnum'] } as const;
// Hints only help small letters.
const forHeadings = { ...forText, noHinting: true };
// Dear ImGui reads only TrueType, and only its outlines.
const forPanel = { targetFormat: 'sfnt', keepFeatures: [], noHinting: true } as const;

const fonts = [
  [
    'young-serif.woff2',
    '@fontsource/young-serif/files/young-serif-latin-400-normal.woff2',
    forHeadings,
  ],
  ['figtree-500.woff2', '@fontsource/figtree/files/figtree-latin-500-normal.woff2', forText],
  ['figtree-700.woff2', '@fontsource/figtree/files/figtree-latin-700-normal.woff2', forText],
  ['figtree-500.ttf', '@expo-google-fonts/figtree/500Medium/Figtree_500Medium.ttf', forPanel],
] as const;

/** Writes them to build/fonts, where web/ finds them. */
export async function subsetFonts(): Promise<void> {
  const folder = join(repository, 'build/fonts');
  mkdirSync(folder, { recursive: true });
  for (const [name, source, options] of fonts) {
    const whole = readFileSync(join(repository, 'node_modules', source));
    writeFileSync(join(folder, name), await subsetFont(whole, characters, options));
  }
}
