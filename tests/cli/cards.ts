import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { hatch } from './hatch.ts';

export const tiny = ['--size', '16', '--background', '#203040'];

/** RFC 4180, as a spreadsheet reads it. */
export function rowsOf(csv: string): Record<string, string>[] {
  const lines: string[][] = [[]];
  const cells = csv.replace(/^\ufeff/, '').matchAll(/("(?:[^"]|"")*"|[^",\r\n]*)(,|\r\n)/gy);
  for (const [, cell = '', end] of cells) {
    lines.at(-1)?.push(cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell);
    if (end !== ',') lines.push([]);
  }
  const [heading = [], ...rows] = lines.slice(0, -1);
  return rows.map((row) => {
    assert.equal(row.length, heading.length);
    return Object.fromEntries(heading.map((column, index) => [column, row[index] ?? '']));
  });
}

/** Runs `hatch cards` into the folder, and gives the rows of its list. */
export function cards(folder: string, ...args: string[]): Record<string, string>[] {
  const { status, stdout, stderr } = hatch(['cards', ...args, '-o', folder]);
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '' }, stderr);
  return rowsOf(readFileSync(join(folder, 'cards.csv'), 'utf8'));
}

export function contentsOf(folder: string): Record<string, Buffer> {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
  );
}

export const pictureAt = (...path: string[]) => PNG.sync.read(readFileSync(join(...path)));
