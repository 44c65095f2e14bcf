import type { FullModule, Margins, Viewer } from '../core/bindings.ts';
import { cameraKeys, isShortcut } from '../core/keyboard.ts';
import { byId } from './dom.ts';

const zoomPerWheelPixel = 0.0015;
// A pinch on a trackpad arrives as a wheel with Control held, in much smaller amounts.
const zoomPerPinchPixel = 0.01;
const pixelsPerWheelLine = 32;
const roomForHint = 16; // CSS pixels

export function wheelPixels(event: WheelEvent): number {
  return event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine);
}

export function wheelZoom(event: WheelEvent): number {
  const rate = event.ctrlKey ? zoomPerPinchPixel : zoomPerWheelPixel;
  return Math.exp(-wheelPixels(event) * rate);
}

/** The wheel and the keyboard. The stage reads pointers itself. */
export function connectCamera(module: FullModule, viewer: Viewer): void {
  const canvas = byId('scene');
  const keys = cameraKeys({
    orbit: (yaw, pitch) => module.orbit(viewer, yaw, pitch),
    zoom: (factor) => module.zoom(viewer, factor),
    resetCamera: () => module.resetCamera(viewer),
  });
  addEventListener('keydown', (event) => {
    const act = keys[event.key];
    const isTaken = (event.target as Element).matches('input, #panel, [data-tab] *');
    if (!act || isTaken || isShortcut(event)) return;
    event.preventDefault();
    act();
  });
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    module.zoom(viewer, wheelZoom(event));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}

/** The shares of the window that the page's own furniture covers. */
export function coveredMargins(): Margins {
  const boxOf = (id: string) => byId(id).getBoundingClientRect();
  const [scene, workshop, toys, dock] = [
    boxOf('scene'),
    boxOf('workshop'),
    boxOf('toys'),
    boxOf('dock'),
  ];
  const isSheet = workshop.width === scene.width;
  const freeWidth = workshop.width > 0 && !isSheet ? workshop.left : scene.width;

  // Where things stand only at the sides, the creature may reach some way between them.
  const top =
    toys.width > toys.height * 3
      ? toys.bottom - toys.height / 3
      : boxOf('masthead').bottom * (isSheet ? 1 : 0.6);
  let bottom = isSheet ? boxOf('undo').top : scene.height;
  if (dock.height > 0) {
    const isNameAbove = boxOf('identity').bottom < dock.top + dock.height / 2;
    bottom = (isNameAbove ? boxOf('foot').top : dock.top) - roomForHint;
  }
  const colours = boxOf('colours');
  const left = colours.height > colours.width ? colours.right * 0.6 : 0;
  return [
    left / scene.width,
    Math.max(top, boxOf('shape-bar').bottom) / scene.height,
    1 - freeWidth / scene.width,
    1 - bottom / scene.height,
  ];
}
