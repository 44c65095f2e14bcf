// Bundles web/ and the WebAssembly builds into dist/. Run it through `npm run build`.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildEnvironmentOptions, build } from 'vite';

const inProject = (path: string) => join(import.meta.dirname, '..', path);

const copies = {
  'hatchery.d.ts': 'build/types/hatchery.d.ts',
  'player.d.ts': 'build/types/player.d.ts',
  'library/api.d.ts': 'build/types/library/api.d.ts',
  'licences/dear-imgui.txt': 'build/wasm/dear-imgui-licence.txt',
  'licences/figtree.txt': 'node_modules/@fontsource/figtree/LICENSE',
  'licences/young-serif.txt': 'node_modules/@fontsource/young-serif/LICENSE',
};

function bundle(options: BuildEnvironmentOptions) {
  return build({
    root: inProject('web'),
    base: './',
    logLevel: 'warn',
    resolve: { alias: { '#wasm': inProject('build/wasm') } },
    build: {
      outDir: inProject('dist'),
      assetsInlineLimit: 0, // the Content Security Policy allows no fonts in data: addresses
      modulePreload: false,
      ...options,
    },
  });
}

await bundle({ emptyOutDir: true });

// Each is bundled alone, under a stable name, so that it carries only its own weight.
for (const name of ['hatchery', 'player']) {
  await bundle({
    emptyOutDir: false,
    rolldownOptions: {
      input: inProject(`web/${name}.ts`),
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: '[name].js' },
    },
  });
}

for (const [target, source] of Object.entries(copies)) {
  cpSync(inProject(source), inProject(`dist/${target}`));
}
