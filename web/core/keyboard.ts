import type { Margins, Pointers } from './bindings.ts';

const degreesPerKey = 8;
const zoomPerKey = 1.15;

export interface CameraControls {
  orbit(yawDegrees: number, pitchDegrees: number): void;
  zoom(factor: number): void;
  resetCamera(): void;
}

export function cameraKeys(camera: CameraControls): Record<string, () => void> {
  return {
    ArrowLeft: () => camera.orbit(degreesPerKey, 0),
    ArrowRight: () => camera.orbit(-degreesPerKey, 0),
    ArrowUp: () => camera.orbit(0, -degreesPerKey),
    ArrowDown: () => camera.orbit(0, degreesPerKey),
    '+': () => camera.zoom(zoomPerKey),
    '=': () => camera.zoom(zoomPerKey),
    '-': () => camera.zoom(1 / zoomPerKey),
    '0': () => camera.resetCamera(),
  };
}

/** A key with one of these belongs to the browser. */
export const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Tries places in a spiral from the middle of the free picture, and taps the first with flesh. */
export function pokeNearMiddle(
  scene: Pointers,
  [left, top, right, bottom]: Margins = [0, 0, 0, 0],
): void {
  const pointer = -1;
  const tries = 60;
  const goldenAngle = 2.4;
  for (let index = 0; index < tries; index++) {
    const radius = (0.4 * index) / tries;
    const x = (1 + left - right) / 2 + radius * Math.cos(index * goldenAngle);
    const y = (1 + top - bottom) / 2 + radius * Math.sin(index * goldenAngle);
    const isHit = scene.pointerDown(pointer, x, y);
    if (isHit) scene.pointerUp(pointer, x, y);
    scene.pointerCancel(pointer);
    if (isHit) return;
  }
}
