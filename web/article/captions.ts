// The article's own script. Its creatures need none of it.
import type { HatcheryCreature } from '../hatchery-creature.ts';

for (const element of document.querySelectorAll('hatchery-creature')) {
  const [name, description] = element.nextElementSibling?.children ?? [];
  const caption = () => {
    if (!element.creature) return;
    name?.replaceChildren(element.creature.name);
    description?.replaceChildren(`is ${element.creature.description}.`);
  };
  element.addEventListener('ready', caption);
  caption();
}

for (const gap of document.querySelectorAll('.site')) gap.append(new URL('./', location.href).href);

const namer = document.getElementById('namer') as HTMLFormElement;
namer.addEventListener('submit', (event) => {
  event.preventDefault();
  const named = document.getElementById('named') as HatcheryCreature;
  named.seed = new FormData(namer).get('seed') as string;
});
