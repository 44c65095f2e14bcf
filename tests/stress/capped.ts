import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import type { Hatchery } from '../../web/hatchery.ts';
import { program } from '../cli/hatch.ts';

export interface Cap {
  megabytes: number;
  /** Of the CPU, so that a busy machine changes nothing. */
  seconds: number;
}

export const forWork: Cap = { megabytes: 2048, seconds: 120 };
export const forLargestPng: Cap = { megabytes: 4096, seconds: 120 };
export const forRefusal: Cap = { megabytes: 1024, seconds: 3 }; // Node reserves half for code

/** Arguments for prlimit. WebAssembly reserves far more addresses than it uses, hence --data. */
export const limitsOf = (cap: Cap) => [`--data=${cap.megabytes * 2 ** 20}`, `--cpu=${cap.seconds}`];

export type Run = (cap: Cap) => { status: number | null; stdout: string; stderr: string };

const capped =
  (folder: string, ...command: string[]): Run =>
  (cap) =>
    spawnSync('prlimit', [...limitsOf(cap), ...command], { cwd: folder, encoding: 'utf8' });

export const commandLine = (folder: string, ...args: string[]) => capped(folder, program, ...args);

/** `use` runs in another process, so it can see only its arguments. It ends as `hatch` would. */
export function library(
  folder: string,
  use: (hatchery: Hatchery, text: string, files: typeof import('node:fs')) => unknown,
  text: string,
): Run {
  const script = `
    import * as files from 'node:fs';
    import { loadShipped } from '${new URL('../shipped.ts', import.meta.url)}';
    try {
      console.log(JSON.stringify(await (${use})(await loadShipped(), process.argv[1], files)));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      console.error(error.message);
      process.exitCode = 2;
    }`;
  return capped(folder, process.execPath, '--input-type=module', '--eval', script, text);
}

/** Gives what it printed. */
export function assertWorks(run: Run, cap = forWork): string {
  const { status, stdout, stderr } = run(cap);
  assert.equal(status, 0, stderr.slice(-1000));
  return stdout;
}

export function assertRefusedAtOnce(run: Run, limit: RegExp): void {
  const { status, stdout, stderr } = run(forRefusal);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' }, stderr.slice(-1000));
  assert.match(stderr, /^.+\n$/);
  assert.match(stderr, limit);
}
