// embed.html: one element that fills the frame, with its attributes in the query.
import type { HatcheryCreature } from '../hatchery-creature.ts';

const root = document.documentElement;
const creature = document.querySelector('hatchery-creature') as HatcheryCreature;
const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));

const definition = await customElements.whenDefined(creature.localName);
for (const name of (definition as typeof HatcheryCreature).observedAttributes) {
  const value = query.get(name);
  // Whoever writes the address must not choose where the frame's link leads.
  if (value !== null && name !== 'playground') creature.setAttribute(name, value);
}
if (query.has('seed')) creature.link = location.search;

creature.addEventListener('ready', () => {
  root.dataset.state = 'ready';
  document.title = `${creature.creature?.name} · Hatchery`;
});
creature.addEventListener('error', () => {
  root.dataset.state = 'error';
});
