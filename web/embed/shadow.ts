import type { Hatched } from './contract.ts';
import css from './element.css?inline';

let sheet: CSSStyleSheet | undefined;

/** What an element shows. It uses no markup or style tag, which a strict page would forbid. */
export class Shadow {
  readonly canvas: HTMLCanvasElement;
  readonly #poster: HTMLImageElement;
  readonly #egg: HTMLElement;
  readonly #link: HTMLAnchorElement;
  readonly #failure: HTMLElement;

  constructor(host: HTMLElement) {
    const root = host.attachShadow({ mode: 'open' });
    const add = <Tag extends keyof HTMLElementTagNameMap>(
      tag: Tag,
      properties: Partial<HTMLElementTagNameMap[Tag]>,
    ) => root.appendChild(Object.assign(document.createElement(tag), properties));
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    root.adoptedStyleSheets = [sheet];
    this.#poster = add('img', { alt: '', loading: 'lazy', hidden: true });
    this.#egg = add('i', { hidden: true });
    this.canvas = add('canvas', { role: 'img', ariaLabel: 'A creature', width: 0, height: 0 });
    this.canvas.setAttribute('aria-describedby', 'keys');
    add('p', { id: 'keys', textContent: 'Enter pokes · ← → turn · + − zoom' });
    this.#link = add('a', { target: '_blank', textContent: 'Hatchery ↗', hidden: true });
    this.#link.part.add('link');
    this.#failure = add('p', { role: 'alert' });
  }

  /** The last creature stays until the next is drawn, so only the first waits behind an egg. */
  showWaiting(poster: string | null, isComing: boolean, failure = ''): void {
    if (failure) this.clear();
    const isBlank = this.canvas.width === 0;
    if (poster && poster !== this.#poster.getAttribute('src')) this.#poster.src = poster;
    this.#poster.hidden = !poster || !isBlank;
    this.#egg.hidden = !!poster || !isBlank || !isComing;
    this.#failure.textContent = failure;
  }

  showCreature({ name, description, link }: Hatched, playground: string | null): void {
    this.showWaiting(null, false);
    this.canvas.tabIndex = 0;
    this.canvas.ariaLabel = `${name}, ${description}`;
    this.#link.hidden = !playground;
    this.#link.href = playground + link;
    this.#link.ariaLabel = `Open ${name} in Hatchery`;
  }

  clear(): void {
    this.canvas.width = this.canvas.height = 0;
    this.canvas.removeAttribute('tabindex');
    this.canvas.ariaLabel = 'A creature';
    this.#link.hidden = true;
  }
}
