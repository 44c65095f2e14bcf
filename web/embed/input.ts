import type { Pointers } from '../core/bindings.ts';
import { cameraKeys, isShortcut, pokeNearMiddle } from '../core/keyboard.ts';
import { forwardPointers } from '../core/pointers.ts';
import type { Exhibit } from './bindings.ts';
import { requestFrame } from './loop.ts';

// A finger on the background is scrolling the page, until it has gone this share of the way across.
const sidewaysToTurn = 0.05;

/** Takes only what is meant for the creature. The wheel, Space and swipes stay with the page. */
export function connectInput(
  canvas: HTMLCanvasElement,
  current: () => Exhibit | undefined,
  signal: AbortSignal,
): void {
  const wake = () => {
    current()?.wake();
    requestFrame();
  };
  const pressed = new Set<number>();
  const passingFrom = new Map<number, number>();
  let isFinger = false;
  const end = (pointer: number) => {
    passingFrom.delete(pointer);
    return pressed.delete(pointer);
  };
  const pointers: Pointers = {
    pointerDown(pointer, x, y) {
      const isHit = current()?.pointerDown(pointer, x, y) ?? false;
      pressed.add(pointer);
      if (isHit || !isFinger) wake();
      else passingFrom.set(pointer, x);
      return isHit;
    },
    pointerMove(pointer, x, y) {
      if (Math.abs(x - (passingFrom.get(pointer) ?? Infinity)) < sidewaysToTurn) return;
      passingFrom.delete(pointer);
      current()?.pointerMove(pointer, x, y);
      if (pressed.has(pointer)) wake();
    },
    pointerUp(pointer, x, y) {
      current()?.pointerUp(pointer, x, y);
      if (end(pointer)) wake();
    },
    pointerCancel(pointer) {
      current()?.pointerCancel(pointer);
      end(pointer);
    },
  };
  const noteDevice = (event: PointerEvent) => {
    isFinger = event.pointerType !== 'mouse';
  };
  canvas.addEventListener('pointerdown', noteDevice, { signal });
  forwardPointers(canvas, pointers, signal);

  // CSS cannot tell the creature from its background. This comes just after pointerdown.
  const keepFromScrolling = (event: TouchEvent) => {
    if (event.cancelable && canvas.hasAttribute('data-holding')) event.preventDefault();
  };
  canvas.addEventListener('touchstart', keepFromScrolling, { signal, passive: false });

  // A click leaves the focus where it was. In a frame, Space would no longer scroll the article.
  canvas.addEventListener('mousedown', (event) => event.preventDefault(), { signal });

  const onKey = (event: KeyboardEvent) => {
    const exhibit = current();
    const scrolls = /Up|Down/.test(event.key) && !event.shiftKey;
    if (!exhibit || scrolls || isShortcut(event)) return;
    const act =
      event.key === 'Enter' ? () => pokeNearMiddle(exhibit) : cameraKeys(exhibit)[event.key];
    if (!act) return;
    event.preventDefault();
    act();
    wake();
  };
  canvas.addEventListener('keydown', onKey, { signal });
}
