/** When a step starts, with its name, or ends, with none; in milliseconds from the hatch's start. */
export type StepEvent = [step: string, ms: number];

export interface Hatching {
  events: StepEvent[];
  ms: number;
  triangles: number;
}

/** What both hatch_bench.cpp and wasm.ts print. */
export interface Hatchings {
  runs: Hatching[];
  peakBytes: number;
}

export const outsideSteps = '(outside any step)';

/** Milliseconds in each step, not counting the steps inside it. */
export function timeByStep({ events, ms }: Hatching): Map<string, number> {
  const times = new Map<string, number>();
  const open: string[] = [];
  let since = 0;
  for (const [step, now] of [...events, ['', ms] satisfies StepEvent]) {
    const running = open.at(-1) ?? outsideSteps;
    times.set(running, (times.get(running) ?? 0) + now - since);
    since = now;
    if (step) open.push(step);
    else open.pop();
  }
  return times;
}
