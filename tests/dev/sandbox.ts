import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { TestContext } from 'node:test';
import { serve } from '../../scripts/serve.ts';
import { scratchFolder } from '../scratch.ts';

const tools = 'bash chmod cmake cmp cp curl dirname id mkdir mv sha256sum uname';

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

export function put(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
}

/**
 * A folder for scripts to work in, where a local server stands in for GitHub and PATH holds neither
 * micromamba nor apt.
 */
export async function makeSandbox(test: TestContext) {
  const folder = scratchFolder(test);
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  const found = execFileSync('bash', ['-c', `type -P ${tools}`]);
  for (const tool of found.toString().trim().split('\n')) {
    symlinkSync(tool, join(bin, basename(tool)));
  }
  const github = await serve({ folder: join(folder, 'github') });
  test.after(github.close);
  const env = { PATH: bin, HATCHERY_GITHUB: github.url.slice(0, -1) };
  return {
    folder,
    run: (program: string, ...args: string[]) =>
      new Promise<{ ok: boolean; output: string }>((resolve) => {
        execFile(program, args, { cwd: folder, env }, (error, stdout, stderr) =>
          resolve({ ok: !error, output: stdout + stderr }),
        );
      }),
  };
}
