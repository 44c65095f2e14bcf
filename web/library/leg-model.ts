import type { LibraryModule } from '../core/bindings.ts';
import { importLegModel } from '../core/leg-reader.ts';
import type { LegModel } from './api.ts';
import { quote } from './arguments.ts';

export async function readLegModel(module: LibraryModule, glb: unknown): Promise<LegModel> {
  const source = glb instanceof ArrayBuffer ? new Uint8Array(glb) : glb;
  if (!(source instanceof Uint8Array || source instanceof Blob)) {
    throw new TypeError(`readLegModel takes the bytes of a GLB, not ${quote(glb)}`);
  }
  const stored = await importLegModel('the leg model', source);
  return { hash: module.legModelHash(stored), stored };
}

/** Empty for none. */
export function requireLegModel(legModel: unknown): Uint8Array {
  if (legModel === undefined) return new Uint8Array();
  const stored = (legModel as LegModel | null)?.stored;
  if (stored instanceof Uint8Array && stored.length > 0) return stored;
  throw new TypeError(`legModel must be what readLegModel resolves to, not ${quote(legModel)}`);
}
