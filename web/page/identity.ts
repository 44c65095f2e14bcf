import type { Identity } from '../core/bindings.ts';
import { byId, element } from './dom.ts';

let shown: Identity = { name: 'A creature', description: 'from Hatchery', traits: [] };

export const shownIdentity = () => shown;

export function showIdentity(identity: Identity): void {
  // Screen readers announce every change here, and most rebuilds change nothing.
  if (JSON.stringify(identity) === JSON.stringify(shown)) return;
  shown = identity;

  const { name, description, traits } = identity;
  document.title = `${name} · Hatchery`;
  byId('name').textContent = name;
  byId('description').textContent = description;
  byId('scene').ariaLabel = `${name}, ${description}`;
  byId('traits').replaceChildren(
    ...traits.map(([trait, value]) => element('div', element('dt', trait), element('dd', value))),
  );
}
