import type { FullModule, Margins, Viewer } from '../core/bindings.ts';
import { byId } from './dom.ts';

const degreesPerKey = 8;
const zoomPerKey = 1.15;
const zoomPerWheelPixel = 0.0015;
// A pinch on a trackpad arrives as a wheel with Control held, in much smaller amounts.
const zoomPerPinchPixel = 0.01;
const pixelsPerWheelLine = 32;

export function wheelPixels(event: WheelEvent): number {
  return event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine);
}

/** The wheel and the keyboard. The stage reads pointers itself. */
export function connectCamera(module: FullModule, viewer: Viewer): void {
  const canvas = byId('scene');
  const keys: Record<string, () => void> = {
    ArrowLeft: () => module.orbit(viewer, degreesPerKey, 0),
    ArrowRight: () => module.orbit(viewer, -degreesPerKey, 0),
    ArrowUp: () => module.orbit(viewer, 0, -degreesPerKey),
    ArrowDown: () => module.orbit(viewer, 0, degreesPerKey),
    '+': () => module.zoom(viewer, zoomPerKey),
    '=': () => module.zoom(viewer, zoomPerKey),
    '-': () => module.zoom(viewer, 1 / zoomPerKey),
    '0': () => module.resetCamera(viewer),
  };
  addEventListener('keydown', (event) => {
    const act = keys[event.key];
    const isTaken = (event.target as Element).matches('input, #panel');
    if (!act || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const rate = event.ctrlKey ? zoomPerPinchPixel : zoomPerWheelPixel;
    module.zoom(viewer, Math.exp(-wheelPixels(event) * rate));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}

/** The shares of the window that the page's own furniture covers. */
export function coveredMargins(): Margins {
  const scene = byId('scene').getBoundingClientRect();
  const workshop = byId('workshop');
  const foot = byId('foot');
  const isSheet = !workshop.hidden && workshop.offsetLeft === 0;
  const right = workshop.hidden || isSheet ? 0 : scene.width - workshop.offsetLeft;
  // Where the name sits beside the dock, the creature may reach down between the two.
  const dock = byId('dock');
  const isOneRow = dock.offsetLeft > byId('identity').offsetLeft;
  const footHeight = foot.offsetHeight - (isOneRow ? dock.offsetTop / 2 : 0);
  const bottom = isSheet ? workshop.offsetHeight : footHeight;
  const top = byId('masthead').offsetHeight * (isOneRow ? 0.5 : 0.8);
  const share = (part: number, whole: number) => Math.min(part / Math.max(whole, 1), 0.6);
  return [0, share(top, scene.height), share(right, scene.width), share(bottom, scene.height)];
}
