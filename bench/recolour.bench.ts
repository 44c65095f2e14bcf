// `hatch recolor` beside ImageMagick's -modulate, from file to file.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, printTable, repository } from './measure.ts';
import { drawSheet, type Style } from './recolour/sheet.ts';

const runs = 3;
const turn = 120;
const folder = mkdtempSync(join(tmpdir(), 'hatchery-'));
const output = join(folder, 'out');

function measure(program: string, args: string[]) {
  const times = Array.from({ length: runs }, () => {
    rmSync(output, { recursive: true, force: true });
    mkdirSync(output);
    const start = performance.now();
    execFileSync(program, args);
    return performance.now() - start;
  });
  const bytes = readdirSync(output).reduce(
    (sum, name) => sum + statSync(join(output, name)).size,
    0,
  );
  return { ms: median(times), bytes };
}

const hatch = (inputs: string[]) =>
  measure(join(repository, 'build/native/hatch'), [
    'recolor',
    ...inputs,
    '--hue',
    `${turn}`,
    '-o',
    output,
  ]);

// mogrify takes all the files in one process, which is ImageMagick's fastest way.
const magick = (inputs: string[]) =>
  measure('/usr/bin/mogrify', [
    '-path',
    output,
    '-modulate',
    `100,100,${100 + turn / 1.8}`,
    ...inputs,
  ]);

function sheetFile(style: Style, side: number, variation = 0): string {
  const path = join(folder, `${style}-${side}-${variation}.png`);
  if (!existsSync(path)) writeFileSync(path, drawSheet(style, side, variation));
  return path;
}

function compare(title: string, inputs: string[]): string[] {
  const [peer, ours] = [magick(inputs), hatch(inputs)];
  return [
    title,
    ...[peer, ours].flatMap(({ ms, bytes }) => [ms.toFixed(0), (bytes / 1000).toFixed(0)]),
    (peer.ms / ours.ms).toFixed(1),
    (ours.bytes / peer.bytes).toFixed(2),
  ];
}

try {
  const small = Array.from({ length: 100 }, (_, index) => sheetFile('pixel', 64, index));
  printTable(`Recolouring RGBA files: median of ${runs}`, [
    [
      'Input',
      "ImageMagick's ms",
      'Its KB',
      'Our ms',
      'Our KB',
      'Times as fast',
      'Share of its size',
    ],
    compare('4,096 px sheet, pixel art', [sheetFile('pixel', 4096)]),
    compare('4,096 px sheet, smooth', [sheetFile('smooth', 4096)]),
    compare('100 sprites of 64 px', small),
  ]);
  printTable('Recolouring a smooth sheet, by its size', [
    ['Side in px', 'ms', 'ns a pixel'],
    ...[512, 1024, 2048, 4096].map((side) => {
      const { ms } = hatch([sheetFile('smooth', side)]);
      return [`${side}`, ms.toFixed(0), ((ms * 1e6) / side ** 2).toFixed(1)];
    }),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
