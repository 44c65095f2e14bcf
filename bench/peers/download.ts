// What a page needs before it can draw a lit, shadowed, skinned mesh with three.js and simulate it
// with Jolt: the stack that a web developer would otherwise reach for. No creature code is counted.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { repository } from '../measure.ts';

const threeImports = `
  export {
    Bone, BufferAttribute, BufferGeometry, DataTexture, DirectionalLight, HemisphereLight,
    MeshStandardMaterial, PerspectiveCamera, Raycaster, Scene, Skeleton, SkinnedMesh, WebGLRenderer,
  } from 'three';
  export { OrbitControls } from 'three/examples/jsm/controls/OrbitControls.js';`;

/** Tree-shaken and minified, by the bundler that builds the site. */
async function bundled(source: string): Promise<Buffer> {
  const input = join(repository, 'peer.js');
  const { output } = (await build({
    root: repository,
    logLevel: 'error',
    plugins: [
      {
        name: 'peer',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? source : null),
      },
    ],
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return Buffer.from(output[0].code);
}

export async function peerFiles(): Promise<Record<string, Buffer>> {
  return {
    'three.js': await bundled(threeImports),
    'jolt.js': await bundled("export { default } from 'jolt-physics/wasm';"),
    'jolt.wasm': readFileSync(
      join(repository, 'node_modules/jolt-physics/dist/jolt-physics.wasm.wasm'),
    ),
  };
}
