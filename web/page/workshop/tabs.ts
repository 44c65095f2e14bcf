import { byId } from '../dom.ts';
import type { WorkshopPanel } from './bindings.ts';

const strip = byId('workshop-tabs');
const buttons = [...strip.querySelectorAll('button')];
const firstTab = 'genes';

/** The row of tabs. An element with `data-tools="ID"` shows only with that tab. */
export class Tabs {
  readonly #panel: WorkshopPanel;
  #chosen = '';

  constructor(panel: WorkshopPanel) {
    this.#panel = panel;
    for (const button of buttons) button.addEventListener('click', () => this.choose(button.value));
    strip.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way || event.altKey || event.metaKey) return;
      event.stopPropagation(); // or the view would turn
      const offered = buttons.filter((button) => !button.hidden);
      const place = offered.indexOf(event.target as HTMLButtonElement);
      const next = offered.at((place + way) % offered.length);
      next?.focus();
      next?.click();
    });
    this.choose(firstTab);
  }

  get chosen(): string {
    return this.#chosen;
  }

  choose(id: string): void {
    this.#chosen = id;
    this.#panel.chooseTab(id);
    for (const button of buttons) {
      button.ariaSelected = String(button.value === id);
      button.tabIndex = button.value === id ? 0 : -1;
    }
    for (const tools of document.querySelectorAll<HTMLElement>('[data-tools]')) {
      tools.hidden = tools.dataset.tools !== id;
    }
  }

  /** Offers the tabs that have something for the creature. */
  update(): void {
    for (const button of buttons) {
      const title = this.#panel.tabTitle(button.value);
      const label = button.lastElementChild as Element;
      if (button.hidden !== !title) button.hidden = !title;
      if (title && label.textContent !== title) label.textContent = title;
      if (!title && button.value === this.#chosen) this.choose(firstTab);
    }
  }
}
