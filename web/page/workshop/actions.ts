import { byId } from '../dom.ts';
import { hideNotice } from '../notice.ts';
import type { WorkshopPanel } from './bindings.ts';

/** The HTML controls above the panel, which stay in reach however far it is scrolled. */
export function connectActions(panel: WorkshopPanel): void {
  for (const button of byId('workshop').querySelectorAll<HTMLElement>('[data-action]')) {
    button.addEventListener('click', () => {
      panel.act(button.dataset.action ?? '', '');
      for (const rival of button.parentElement?.querySelectorAll('[aria-pressed]') ?? []) {
        rival.ariaPressed = String(rival === button);
      }
    });
  }
  const mate = byId<HTMLInputElement>('mate');
  mate.addEventListener('focus', () => mate.select());
  byId('breed-form').addEventListener('submit', (event) => {
    event.preventDefault();
    hideNotice();
    panel.act('breed', mate.value.toWellFormed());
    // Puts a phone's keyboard away, and gives the undo keys back to the workshop.
    byId('panel').focus();
  });
}
