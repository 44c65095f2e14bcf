import { byId } from '../dom.ts';

const tapSlop = 8; // CSS pixels

/** @param onTap Gets the place of a tap on the scene, in shares of its width and height. */
export function connectPartPicking(onTap: (x: number, y: number) => void): void {
  const scene = byId('scene');
  let press: PointerEvent | undefined;
  scene.addEventListener('pointerdown', (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  });
  scene.addEventListener('pointermove', (event) => {
    if (press && Math.hypot(event.x - press.x, event.y - press.y) > tapSlop) press = undefined;
  });
  scene.addEventListener('pointerup', () => {
    const box = scene.getBoundingClientRect();
    if (press) onTap((press.x - box.left) / box.width, (press.y - box.top) / box.height);
    press = undefined;
  });
}
