// Runs each NAME.bench.ts in this folder, one at a time, in a process of its own.
// Usage: node bench/run.ts [NAME...] [OPTIONS FOR THEM]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';

const suffix = '.bench.ts';
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const names = process.argv.slice(2);
const firstOption = names.findIndex((word) => word.startsWith('-'));
const options = firstOption < 0 ? [] : names.splice(firstOption);
const wanted = names.length > 0 ? names : known;

const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark '${unknown}'. There are: ${known.join(', ')}`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of wanted) {
  const script = join(import.meta.dirname, name + suffix);
  if (spawnSync(process.execPath, [script, ...options], { stdio: 'inherit' }).status !== 0) {
    process.exitCode = 1;
  }
}
