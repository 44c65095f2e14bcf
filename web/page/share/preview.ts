import { byId, element } from '../dom.ts';
import type { Attributes } from './snippets.ts';

const frame = byId('share-preview');

/** The real element, from the address that the snippet gives, so that it shows what readers get. */
export function showPreview(site: string, attributes: Attributes): void {
  import(/* @vite-ignore */ `${site}hatchery-creature.js`).catch(() => {
    frame.replaceChildren('The preview could not be loaded.');
  });
  const creature = frame.firstElementChild ?? element('hatchery-creature');
  for (const name of ['link', 'background', 'framing', 'turntable', 'still']) {
    const value = attributes[name];
    if (value === undefined) creature.removeAttribute(name);
    else creature.setAttribute(name, value);
  }
  if (!creature.isConnected) frame.replaceChildren(creature);
}

export function hidePreview(): void {
  frame.replaceChildren();
}
