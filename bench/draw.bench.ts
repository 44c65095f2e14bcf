// A frame of a live scene, natively, with the page's renderer and whatever driver is installed.
import { printTable, runNative } from './measure.ts';

type Timing = [width: number, height: number, samples: number, moveMs: number, drawMs: number];
type Row = [kind: string, creatures: number, timing: Timing];

const [driver, rows] = runNative<[string, Row[]]>('draw_bench');

printTable(`A frame on ${driver}: median of 31, with the camera turning`, [
  ['Scene', 'Pixels', 'Samples in each', 'Moving, ms', 'Drawing, ms'],
  ...rows.map(([kind, creatures, [width, height, samples, moveMs, drawMs]]) => [
    `${creatures} ${kind}${creatures > 1 ? 's' : ''}`,
    `${width} x ${height}`,
    String(samples * samples),
    moveMs.toFixed(2),
    drawMs.toFixed(2),
  ]),
]);
