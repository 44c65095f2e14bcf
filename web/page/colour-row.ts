import type { FullModule, Viewer } from '../core/bindings.ts';
import { byId, element } from './dom.ts';

const row = byId('colours');

/** @param onChoose Gets the link of the recoloured creature. */
export function connectColourRow(
  module: FullModule,
  viewer: Viewer,
  onChoose: (link: string) => void,
): void {
  row.addEventListener('change', (event) => {
    onChoose(module.chooseColours(viewer, Number((event.target as HTMLInputElement).value)));
  });
}

function addEgg(index: number): HTMLElement {
  const radio = Object.assign(element('input'), { type: 'radio', name: 'colours', value: index });
  radio.ariaLabel = index === 0 ? 'Its own colours' : `Colour variant ${index}`;
  return row.appendChild(Object.assign(element('label', radio), { title: radio.ariaLabel }));
}

/** An egg in the colours of each variant of the viewer's creature. */
export function showColourRow(module: FullModule, viewer: Viewer): void {
  const { chosen, variants } = module.colourVariants(viewer);
  for (const [index, colours] of variants.entries()) {
    const egg = (row.children[index] as HTMLElement | undefined) ?? addEgg(index);
    for (const [part, colour] of Object.entries(colours))
      egg.style.setProperty(`--${part}`, colour);
    (egg.firstChild as HTMLInputElement).checked = index === chosen;
  }
}
