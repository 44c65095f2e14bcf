import type { FullModule, Viewer } from '../core/bindings.ts';
import { pokeNearMiddle } from '../core/keyboard.ts';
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
    const isPoke = event.key === ' ' || event.key === 'Enter';
    if (isPoke && !toys.hidden) pokeNearMiddle(viewer, coveredMargins());
  });
}

/** For a creature that has just hatched. */
export function offerToys(kind: string): void {
  toys.hidden = false;
  hint.hidden = !needsHint;
  byId('guest-kind').textContent = kind;
  byId<HTMLButtonElement>('tidy').disabled = true;
}
