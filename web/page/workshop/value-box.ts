import { byId } from '../dom.ts';
import { hideNotice, showNotice } from '../notice.ts';
import type { TextRequest, WorkshopPanel } from './bindings.ts';

/** A real text box, laid over a number in the panel while the user types it. */
export class ValueBox {
  readonly #input = byId<HTMLInputElement>('gene-value');
  readonly #canvas = byId('panel');
  #original = '';

  constructor(panel: WorkshopPanel) {
    const input = this.#input;
    input.addEventListener('blur', () => {
      if (input.hidden) return;
      input.hidden = true;
      if (input.value === this.#original) return;
      const failure = panel.answerText(input.value.toWellFormed());
      if (failure) showNotice(failure);
      else hideNotice();
    });
    input.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Escape') input.value = this.#original;
      this.#canvas.focus();
    });
    // The number is about to scroll out from under the box.
    this.#canvas.addEventListener('wheel', () => input.blur(), { passive: true });
  }

  ask({ label, text, x, y, width, height }: TextRequest): void {
    const input = this.#input;
    this.#original = text;
    Object.assign(input, { ariaLabel: label, value: text, hidden: false });
    Object.assign(input.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    input.focus();
    input.select();
  }
}
