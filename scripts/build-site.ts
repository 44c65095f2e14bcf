// Bundles web/ and the WebAssembly builds into dist/. Run it through `npm run build`.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildEnvironmentOptions, build } from 'vite';
import { leanGlue } from './lean-glue.ts';
import { openGraph } from './open-graph.ts';
import { subsetFonts } from './subset-fonts.ts';

const inProject = (path: string) => join(import.meta.dirname, '..', path);

const copies = {
  'hatchery.d.ts': 'build/types/hatchery.d.ts',
  'hatchery-creature.d.ts': 'build/types/hatchery-creature.d.ts',
  'embed/contract.d.ts': 'build/types/embed/contract.d.ts',
  'library/api.d.ts': 'build/types/library/api.d.ts',
  licences: 'build/wasm/licences',
  'licences/figtree.txt': 'node_modules/@fontsource/figtree/LICENSE',
  'licences/young-serif.txt': 'node_modules/@fontsource/young-serif/LICENSE',
};

function bundle(options: BuildEnvironmentOptions) {
  return build({
    root: inProject('web'),
    base: './',
    logLevel: 'warn',
    plugins: [leanGlue, openGraph],
    worker: { plugins: () => [leanGlue] },
    resolve: { alias: { '#wasm': inProject('build/wasm') } },
    build: {
      outDir: inProject('dist'),
      assetsInlineLimit: 0, // the Content Security Policy allows no fonts in data: addresses
      modulePreload: false,
      ...options,
    },
  });
}

await subsetFonts();
await bundle({ emptyOutDir: true });
for (const page of ['embed', 'article']) {
  await bundle({ emptyOutDir: false, rolldownOptions: { input: inProject(`web/${page}.html`) } });
}

// The scripts that other sites name. Each is bundled alone, so that it carries only its own weight.
await bundle({
  emptyOutDir: false,
  rolldownOptions: {
    input: inProject('web/hatchery.ts'),
    preserveEntrySignatures: 'strict',
    output: { entryFileNames: '[name].js' },
  },
});

// As a library it starts with no import of a hashed file, so a cached copy still runs after a deploy.
await bundle({
  emptyOutDir: false,
  lib: { entry: inProject('web/hatchery-creature.ts'), formats: ['es'] },
  rolldownOptions: {
    output: {
      minify: true,
      entryFileNames: '[name].js',
      chunkFileNames: 'assets/[name]-[hash].js',
      assetFileNames: 'assets/[name]-[hash][extname]',
    },
  },
});

for (const [target, source] of Object.entries(copies)) {
  cpSync(inProject(source), inProject(`dist/${target}`), { recursive: true });
}
