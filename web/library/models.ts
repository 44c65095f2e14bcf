import type { Request } from '../export/job.ts';
import type { GlbOptions, StlOptions } from './api.ts';
import { quote, requireDetail } from './arguments.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** What the exporter needs to make a creature again. */
interface Source {
  link: string;
  model: Uint8Array;
}

function requireOptions<Options>(method: string, options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  throw new TypeError(`${method} takes its options as an object, not ${quote(options)}`);
}

// An instance for each file, so that all its memory is given back.
async function write(format: string, source: Source, values: Request['values']): Promise<Bytes> {
  const { loadExporter } = await import('../export/module.ts');
  let file: Bytes = new Uint8Array();
  const send = (bytes: Bytes) => {
    file = bytes.slice();
  };
  const failure = (await loadExporter())[format]?.({
    ...source,
    format,
    values,
    send,
    progress() {},
  });
  if (failure) throw new Error(failure);
  return file;
}

export async function glbOf(source: Source, options: GlbOptions): Promise<Bytes> {
  const { detail = 'screen', triangles, rootMotion = false } = requireOptions('glb', options);
  if (triangles !== undefined && triangles !== (triangles | 0)) {
    throw new TypeError(`triangles must be a whole number, not ${quote(triangles)}`);
  }
  if (typeof rootMotion !== 'boolean') {
    throw new TypeError(`rootMotion must be true or false, not ${quote(rootMotion)}`);
  }
  const hasBudget = triangles !== undefined;
  return write('glb', source, { detail: requireDetail(detail), hasBudget, triangles, rootMotion });
}

export async function stlOf(source: Source, options: StlOptions): Promise<Bytes> {
  const { size } = requireOptions('stl', options);
  if (size !== undefined && typeof size !== 'number') {
    throw new TypeError(`size must be a number of millimetres, not ${quote(size)}`);
  }
  return write('stl', source, { hasSize: size !== undefined, size });
}
