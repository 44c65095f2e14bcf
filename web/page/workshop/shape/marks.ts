import type { Mark } from './bindings.ts';

function pathOf({ points }: Mark): string {
  // A line of no length shows as its round caps.
  return `M${Array.from(points, (pixels) => pixels.toFixed(1)).join(' ')}h0`;
}

function svgElement(tag: string): Element {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}

function update(element: Element, attribute: string, value: string): void {
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

/** Each mark is a path over a wider one, which sets it off from whatever is behind. */
export function showMarks(picture: Element, marks: Mark[]): void {
  while (picture.children.length > marks.length) picture.lastElementChild?.remove();
  for (const [index, mark] of marks.entries()) {
    const group = picture.children[index] ?? picture.appendChild(svgElement('g'));
    if (!group.firstChild) group.append(svgElement('path'), svgElement('path'));
    update(group, 'class', mark.isLit ? `${mark.look} lit` : mark.look);
    update(group, 'data-name', mark.name);
    const path = pathOf(mark);
    for (const layer of group.children) update(layer, 'd', path);
  }
}
