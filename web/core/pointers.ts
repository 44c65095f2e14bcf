import type { Pointers } from './bindings.ts';

/** Hands a canvas's pointer events to the stage, which works out what they mean. */
export function forwardPointers(
  canvas: HTMLCanvasElement,
  viewer: Pointers,
  signal?: AbortSignal,
): void {
  const locate = (event: PointerEvent): [pointer: number, x: number, y: number] => {
    const box = canvas.getBoundingClientRect();
    return [
      event.pointerId,
      (event.clientX - box.left) / box.width,
      (event.clientY - box.top) / box.height,
    ];
  };
  const on = (type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`, act: Listener) =>
    canvas.addEventListener(type, act, { signal });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    // Capture brings the release even from outside the window.
    canvas.setPointerCapture(event.pointerId);
    canvas.toggleAttribute('data-holding', viewer.pointerDown(...locate(event)));
  });
  on('pointermove', (event) => viewer.pointerMove(...locate(event)));
  on('pointerup', (event) => {
    viewer.pointerUp(...locate(event));
    canvas.removeAttribute('data-holding');
  });
  for (const type of ['pointercancel', 'pointerleave'] as const) {
    on(type, (event) => {
      viewer.pointerCancel(event.pointerId);
      canvas.removeAttribute('data-holding');
    });
  }
}

type Listener = (event: PointerEvent) => void;
