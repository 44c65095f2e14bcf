// One frame loop for every element on the page. It runs only while something needs it.
import { Easel } from './easel.ts';
import type { Showing } from './showing.ts';

// Building takes half of each frame, so that it also ends soon where frames are slow.
const leastBuildMs = 8;
const mostBuildMs = 40;
// Past this, the creatures take turns to be drawn and the page keeps its own pace.
const slowFrameMs = 50;
// Creatures far from the viewport that stay built, in case the reader turns back.
const mostResting = 4;

/** In the order in which they last came near the viewport or left it. */
export const showings = new Set<Showing>();

let easel: Easel | undefined;
let isFrameDue = false;
let lastFrameMs: number | undefined;
let drawsPerFrame = 1;
let wasBuilding = false;

export function sharedEasel(): Easel {
  easel ??= new Easel(() => {
    for (const showing of showings) showing.exhibit?.stopDrawing();
  }, requestFrame);
  return easel;
}

export function requestFrame(): void {
  if (!isFrameDue) requestAnimationFrame(tick);
  isFrameDue = true;
}

/** Frees what creatures far from the viewport have no need of. */
export function tidy(): void {
  const resting = [...showings].filter((showing) => showing.exhibit && !showing.isNear);
  for (const showing of resting) showing.exhibit?.stopDrawing();
  for (const showing of resting.slice(0, -mostResting)) showing.forget();
  if (![...showings].some((showing) => showing.isNear)) easel?.shrink();
}

function tick(nowMs: number): void {
  const frameMs = nowMs - (lastFrameMs ?? nowMs);
  isFrameDue = false;
  const active = [...showings].filter((showing) => showing.isActive);
  for (const showing of active) showing.prepare();
  const isDrawing = !sharedEasel().isLost && draw(active, nowMs, frameMs);
  wasBuilding = build(active, Math.min(Math.max(frameMs / 2, leastBuildMs), mostBuildMs));
  lastFrameMs = isDrawing || wasBuilding ? nowMs : undefined;
  if (lastFrameMs !== undefined) requestFrame();
}

/** What has no picture yet comes before what has a coarse one, and what is in view first. */
function build(active: Showing[], budgetMs: number): boolean {
  const endMs = performance.now() + budgetMs;
  const rank = (showing: Showing) => (showing.isReady ? 2 : 0) + (showing.isVisible ? 0 : 1);
  for (const showing of active.sort((first, second) => rank(first) - rank(second))) {
    if (showing.build(endMs)) return true;
  }
  return false;
}

function draw(active: Showing[], nowMs: number, frameMs: number): boolean {
  const due = active.filter((showing) => showing.exhibit?.needsDrawing());
  const pixels = due.reduce((sum, showing) => sum + showing.pixels, 0);
  const wanted = frameMs > slowFrameMs ? Math.ceil(drawsPerFrame / 2) : drawsPerFrame + 1;
  drawsPerFrame = Math.max(1, Math.min(wanted, due.length));
  due.sort((first, second) => first.drawnMs - second.drawnMs);
  for (const [place, showing] of due.entries()) {
    if (place < drawsPerFrame || showing.isHeld) showing.draw(nowMs, pixels, wasBuilding);
  }
  return due.length > 0;
}
