// Draws docs/images/drives.svg from the output of `hatch walk`.
// Usage: ./dev hatch --version && node scripts/plot-drives.ts
import { writeFileSync } from 'node:fs';
import { drives, type Moment, walkAhead } from './walk.ts';

const link = 'kind=monster&seed=gristle&body.plan=brute&body.size=0.8&legs.count=4';
const seconds = 10;
const panel = { width: 250, gap: 50, left: 45 };
const colours = { body: '#c77800', legs: '#1f6fd0', lead: '#333' };

interface Chart {
  top: number;
  height: number;
  low: number;
  high: number;
  ticks: number[];
}

const places: Chart = { top: 50, height: 190, low: -0.5, high: 5.5, ticks: [0, 1, 2, 3, 4, 5] };
const leads: Chart = { top: 275, height: 110, low: -0.17, high: 0.17, ticks: [-0.1, 0, 0.1] };

const across = (time: number) => ((time / seconds) * panel.width).toFixed(1);
const down = ({ top, height, low, high }: Chart, value: number) =>
  (top + (height * (high - value)) / (high - low)).toFixed(1);

function grid(chart: Chart): string[] {
  return chart.ticks.map((tick) => {
    const y = down(chart, tick);
    return `<path d="M0 ${y}H${panel.width}" stroke="#ddd"/><text x="-6" y="${y}" dy="4" text-anchor="end">${tick}</text>`;
  });
}

function curve(chart: Chart, track: Moment[], pick: (moment: Moment) => number, colour: string) {
  const points = track
    .filter((_, row) => row % 2 === 0)
    .map((moment) => `${across(moment.time)},${down(chart, pick(moment))}`);
  return `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="1.5"/>`;
}

function plot(drive: string, index: number): string[] {
  const track = walkAhead(link, drive, seconds);
  return [
    `<g transform="translate(${panel.left + index * (panel.width + panel.gap)} 0)">`,
    `<text y="20" font-size="15" font-weight="bold">Drive: ${drive}</text>`,
    `<text y="42">Metres from the start</text>`,
    `<text x="180" y="42" fill="${colours.body}">body</text>`,
    `<text x="220" y="42" fill="${colours.legs}">legs</text>`,
    '<text y="268">Legs ahead of the body, in metres</text>',
    ...[places, leads].flatMap(grid),
    curve(places, track, ({ legs }) => legs, colours.legs),
    curve(places, track, ({ body }) => body, colours.body),
    curve(leads, track, ({ body, legs }) => legs - body, colours.lead),
    ...[0, 2, 4, 6, 8, 10].map(
      (time) => `<text x="${across(time)}" y="402" text-anchor="middle">${time} s</text>`,
    ),
    '</g>',
  ];
}

const svg = [
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 920 415" font-family="sans-serif" font-size="12">',
  '<title>The centres of the body and of the legs on a walk of 5 m, under each drive</title>',
  '<rect width="920" height="415" fill="#fff"/>',
  ...drives.flatMap(plot),
  '</svg>\n',
];
writeFileSync(new URL('../docs/images/drives.svg', import.meta.url), svg.join('\n'));
