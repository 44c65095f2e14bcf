import type { FullModule, Viewer } from '../core/bindings.ts';
import { coveredMargins } from './camera.ts';
import { byId } from './dom.ts';

const toys = byId('toys');
const hint = byId('hint');
const hintKey = 'hatchery:has-poked';

// Storage can be blocked. The hint then comes once a visit.
function hasPokedBefore(): boolean {
  try {
    return localStorage.getItem(hintKey) !== null;
  } catch {
    return false;
  }
}

let needsHint = !hasPokedBefore();

function retireHint(): void {
  needsHint = false;
  hint.hidden = true;
  try {
    localStorage.setItem(hintKey, 'yes');
  } catch {}
}

/** @param freshLink Gives a new creature of the kind on show. */
export function connectToys(module: FullModule, viewer: Viewer, freshLink: () => string): void {
  const tidy = byId<HTMLButtonElement>('tidy');
  const onClick = (id: string, act: () => void) =>
    byId(id).addEventListener('click', () => {
      act();
      tidy.disabled = id === 'tidy';
    });
  onClick('drop-lure', () => module.dropLure(viewer));
  onClick('drop-ball', () => module.dropBall(viewer));
  onClick('add-guest', () => module.invite(viewer, freshLink()));
  onClick('tidy', () => module.clearGuests(viewer));

  const scene = byId('scene');
  scene.addEventListener('pointerdown', () => {
    if (needsHint && scene.hasAttribute('data-holding')) retireHint();
  });
  scene.addEventListener('keydown', (event) => {
    if (event.key === ' ' && !toys.hidden) tapNearMiddle(viewer);
  });
}

/** Tries places in a spiral from the middle of the free picture, until one has flesh. */
function tapNearMiddle(viewer: Viewer): void {
  const pointer = -1;
  const tries = 60;
  const goldenAngle = 2.4;
  const [left, top, right, bottom] = coveredMargins();
  for (let index = 0; index < tries; index++) {
    const radius = (0.4 * index) / tries;
    const x = (1 + left - right) / 2 + radius * Math.cos(index * goldenAngle);
    const y = (1 + top - bottom) / 2 + radius * Math.sin(index * goldenAngle);
    const isHit = viewer.pointerDown(pointer, x, y);
    if (isHit) viewer.pointerUp(pointer, x, y);
    viewer.pointerCancel(pointer);
    if (isHit) return;
  }
}

/** For a creature that has just hatched. */
export function offerToys(kind: string): void {
  toys.hidden = false;
  hint.hidden = !needsHint;
  byId('guest-kind').textContent = kind;
  byId<HTMLButtonElement>('tidy').disabled = true;
}
