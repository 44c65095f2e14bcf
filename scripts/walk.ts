import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const drives = ['legs', 'body', 'acceleration'] as const;

/** One row of `hatch walk`, on a walk along +Z. */
export interface Moment {
  time: number;
  body: number;
  legs: number;
}

/** Runs `hatch walk` to a goal 5 m straight ahead. */
export function walkAhead(link: string, drive: string, seconds: number): Moment[] {
  const program = join(import.meta.dirname, '../build/native/hatch');
  const options = ['--to', '0,5', '--drive', drive, '--seconds', String(seconds)];
  const csv = execFileSync(program, ['walk', link, ...options], { encoding: 'utf8' });
  return csv
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => {
      const [time = 0, , , body = 0, , legs = 0] = row.split(',').map(Number);
      return { time, body, legs };
    });
}
