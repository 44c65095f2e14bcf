// Runs clang-tidy on the C++ files given, on every core, each with the flags of a build tree that
// compiles it. A file that has passed is left alone until it, a header or the settings change.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

function filesOf(tree: string): Set<string> {
  const commands: { file: string }[] = JSON.parse(
    readFileSync(`${tree}/compile_commands.json`, 'utf8'),
  );
  return new Set(commands.map(({ file }) => file));
}

// What em++ adds when it calls clang.
const emscriptenFlags = (await run('em++', ['--cflags'])).stdout.trim().split(/\s+/);
const nativeFiles = filesOf('build/native');

function flagsFor(file: string): string[] {
  if (nativeFiles.has(resolve(file))) return ['-p', 'build/native'];
  return ['-p', 'build/wasm', ...emscriptenFlags.map((flag) => `--extra-arg=${flag}`)];
}

function hashOf(files: string[]): string {
  return hash('sha256', Buffer.concat(files.map((file) => readFileSync(file))));
}

const passes = 'build/tidy';
const shared = hashOf([
  '.clang-tidy',
  'environment.yml',
  ...globSync('{bench,src,tests}/**/*.h').sort(),
]);
const passOf = (file: string) => `${passes}/${shared}-${hashOf([file])}`;
mkdirSync(passes, { recursive: true });

const queue = process.argv.slice(2).filter((file) => file.endsWith('.cpp'));

async function work() {
  for (let file = queue.pop(); file; file = queue.pop()) {
    const pass = passOf(file);
    if (existsSync(pass)) continue;
    await run('clang-tidy', ['--quiet', ...flagsFor(file), file]).then(
      () => writeFileSync(pass, ''),
      (error) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      },
    );
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
