import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { PNG } from 'pngjs';
import { repository, scratchFolder } from '../scratch.ts';

export const program = join(repository, 'build/native/hatch');

export function hatch(args: string[], cwd?: string) {
  return spawnSync(program, args, { cwd, encoding: 'utf8' });
}

export function json(...args: string[]) {
  const { status, stdout, stderr } = hatch(args);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Runs a command that takes -o, and decodes what it wrote. */
export function draw(context: TestContext, ...args: string[]): PNG {
  const file = join(scratchFolder(context), 'out.png');
  const { status, stdout, stderr } = hatch([...args, '-o', file]);
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '' }, stderr);
  return PNG.sync.read(readFileSync(file));
}

export function assertRefused(args: string[], cause: RegExp, cwd?: string): void {
  const { status, stdout, stderr } = hatch(args, cwd);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' }, args.join(' '));
  assert.match(stderr, /^hatch: .+\n$/);
  assert.match(stderr, cause);
}

export function flatPng(width: number, height: number, rgba: string): Buffer {
  const png = new PNG({ width, height });
  png.data.fill(rgba, 'hex');
  return PNG.sync.write(png);
}
