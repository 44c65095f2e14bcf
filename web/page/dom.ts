export const root = document.documentElement;

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Strings among the children stay text, whatever they hold. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** One of the symbols at the top of index.html. */
export function icon(name: string): SVGElement {
  const svgSpace = 'http://www.w3.org/2000/svg';
  const made = document.createElementNS(svgSpace, 'svg');
  made.classList.add('icon');
  made.ariaHidden = 'true';
  made.appendChild(document.createElementNS(svgSpace, 'use')).setAttribute('href', `#icon-${name}`);
  return made;
}
