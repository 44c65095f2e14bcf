import { byId, element, icon } from './dom.ts';

/**
 * Makes a `<dialog>` that starts with an `<h2>` into one of the page's: a card in the middle of a
 * wide window, a sheet from the bottom of a phone. It gets a close button, and closes on Escape or
 * a tap outside. styles/dialog.css has the classes for its contents.
 * @param onOpen Called each time that the button has opened it.
 */
export function connectDialog(id: string, buttonId: string, onOpen: () => void): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  const heading = dialog.querySelector('h2') as HTMLElement;
  const close = element('button', icon('close'));
  Object.assign(close, { type: 'button', className: 'round', ariaLabel: 'Close' });
  heading.id = `${id}-title`;
  dialog.setAttribute('aria-labelledby', heading.id);
  dialog.prepend(element('header', heading, close));

  byId(buttonId).addEventListener('click', () => {
    dialog.showModal();
    onOpen();
  });
  close.addEventListener('click', () => dialog.close());
  // Selecting text can end outside, so the press must start there too.
  let isPressOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    isPressOutside = event.target === dialog;
  });
  dialog.addEventListener('click', (event) => {
    if (isPressOutside && event.target === dialog) dialog.close();
  });
  // The page's own keys would turn the camera or close the workshop behind it.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  return dialog;
}
