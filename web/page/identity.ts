import type { Identity } from '../core/bindings.ts';
import { byId, element } from './dom.ts';

let shown = '';

export function showIdentity(identity: Identity): void {
  // Screen readers announce every change here, and most rebuilds change nothing.
  const key = JSON.stringify(identity);
  if (key === shown) return;
  shown = key;

  const { name, description, traits } = identity;
  document.title = `${name} · Hatchery`;
  byId('name').textContent = name;
  byId('description').textContent = description;
  byId('scene').ariaLabel = `${name}, ${description}`;
  byId('traits').replaceChildren(
    ...traits.map(([trait, value]) => element('div', element('dt', trait), element('dd', value))),
  );
}
