import { wheelPixels } from '../camera.ts';
import type { WorkshopPanel } from './bindings.ts';

/** Dear ImGui knows one pointer, so later fingers are ignored. */
export function forwardPanelInput(canvas: HTMLCanvasElement, panel: WorkshopPanel): void {
  canvas.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    panel.pointerDown(event.offsetX, event.offsetY, event.pointerType !== 'mouse');
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.isPrimary) panel.pointerMove(event.offsetX, event.offsetY);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (event.isPrimary) panel.pointerUp();
  });
  for (const type of ['pointercancel', 'pointerleave'] as const) {
    canvas.addEventListener(type, (event) => {
      if (event.isPrimary) panel.pointerCancel();
    });
  }

  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    panel.scroll(wheelPixels(event));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });

  canvas.addEventListener('keydown', (event) => {
    if (event.altKey || event.metaKey) return; // Back and Forward
    if (panel.key(event.key, true)) event.preventDefault();
  });
  canvas.addEventListener('keyup', (event) => panel.key(event.key, false));
  canvas.addEventListener('blur', () => panel.releaseKeys());
}
