import type { Plugin } from 'vite';

const cuts: [RegExp, string][] = [
  [/if\s*\(Module\[.instantiateWasm.\]\)/, 'if (true)'],
  [/new URL\(.[\w-]+\.wasm.,\s*import\.meta\.url\)\.href/, 'undefined'],
];

/**
 * Cuts Emscripten's own loader out of its scripts, since web/core/instantiate.ts does the loading.
 * In a library, Vite would also inline a second copy of the module that the loader names.
 */
export const leanGlue: Plugin = {
  name: 'lean-glue',
  enforce: 'pre',
  transform: {
    filter: { id: /build\/wasm\/[\w-]+\.js$/ },
    handler(code) {
      for (const [pattern, replacement] of cuts) {
        if (!pattern.test(code)) this.error(`Emscripten's script no longer has ${pattern}`);
        code = code.replace(pattern, replacement);
      }
      return code;
    },
  },
};
