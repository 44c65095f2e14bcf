import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadShipped } from '../../tests/shipped.ts';
import type { SoftBody } from '../../web/library/api.ts';
import { softLumps } from '../peers/lumps.ts';

export interface NamedBody {
  name: string;
  body: SoftBody;
  /** Holds `body` as JSON until the process ends. */
  file: string;
}

export const monsterSeeds = ['gristle', 'sinew', 'marrow'];

const folder = mkdtempSync(join(tmpdir(), 'hatchery-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function saved(name: string, body: SoftBody): NamedBody {
  const file = join(folder, `${name}.json`);
  writeFileSync(file, JSON.stringify(body));
  return { name, body, file };
}

export function lumpsBody(cell: number): NamedBody {
  return saved(`lumps ${cell}`, softLumps(cell));
}

export async function monsterBodies(): Promise<NamedBody[]> {
  const hatchery = await loadShipped();
  return monsterSeeds.map((seed) =>
    saved(seed, hatchery.hatch(`kind=monster&seed=${seed}`, { detail: 'card' }).softBody()),
  );
}
