import type { FullModule, Viewer } from '../core/bindings.ts';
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
  onClick('drop-ball', () => module.dropBall(viewer));
  onClick('add-guest', () => module.invite(viewer, freshLink()));
  onClick('tidy', () => module.clearGuests(viewer));

  const scene = byId('scene');
  scene.addEventListener('pointerdown', () => {
    if (needsHint && scene.hasAttribute('data-holding')) retireHint();
  });
}

/** For a creature that has just hatched. Only a soft one can be played with. */
export function offerToys(kind: string, isSoft: boolean): void {
  toys.hidden = !isSoft;
  hint.hidden = !(isSoft && needsHint);
  byId('guest-label').textContent = `Add a ${kind}`;
  byId<HTMLButtonElement>('tidy').disabled = true;
}
