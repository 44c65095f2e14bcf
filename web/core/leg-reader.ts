import create from '#wasm/leg-reader.js';
import address from '#wasm/leg-reader.wasm?url';
import { instantiate } from './instantiate.ts';

/** What src/wasm/leg_reader_bindings.cpp exports. A string is a phrase to follow a file's name. */
export interface LegReaderModule {
  checkSize(bytes: number): string;
  importGlb(glb: Uint8Array): Uint8Array<ArrayBuffer> | string;
}

/** The stored form of a GLB. Each is read in an instance of its own, whose memory goes with it. */
export async function importLegModel(
  name: string,
  glb: Blob | Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = await instantiate(create, address);
  const isBlob = glb instanceof Blob;
  const result =
    reader.checkSize(isBlob ? glb.size : glb.length) ||
    reader.importGlb(isBlob ? new Uint8Array(await glb.arrayBuffer()) : glb);
  if (typeof result === 'string') throw new Error(`${name} ${result}`);
  return result;
}
