import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const repository = join(import.meta.dirname, '..');

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function jsonFrom<T>(program: string, args: string[]): T {
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
}

/** The JSON that a script under bench/ prints. Its own process keeps engines from meeting. */
export function runScript<T>(script: string, ...args: string[]): T {
  return jsonFrom(process.execPath, [join(import.meta.dirname, script), ...args]);
}

export function nativePath(program: string): string {
  return join(repository, 'build/native/bench', program);
}

/** The JSON that bench/PROGRAM.cpp prints. */
export function runNative<T>(program: string, ...args: string[]): T {
  return jsonFrom(nativePath(program), args);
}

/** As Markdown, ready for docs/performance.md. The first row is the heading. */
export function printTable(title: string, rows: string[][]): void {
  const [heading = [], ...body] = rows;
  const widths = heading.map((_, column) =>
    Math.max(3, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]) => {
    const padded = widths.map((width, column) =>
      column === 0 ? (cells[0] ?? '').padEnd(width) : (cells[column] ?? '').padStart(width),
    );
    return `| ${padded.join(' | ')} |`;
  };
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  console.log(['', title, '', ...[heading, rule, ...body].map(line)].join('\n'));
}
