import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'node:test';

export const repository = join(import.meta.dirname, '..');

/** An empty folder that lasts as long as the test. */
export function scratchFolder(test: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), 'hatchery-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
