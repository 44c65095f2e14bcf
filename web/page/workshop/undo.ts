import { byId } from '../dom.ts';
import type { WorkshopPanel } from './bindings.ts';

const undo = byId<HTMLButtonElement>('undo');
const redo = byId<HTMLButtonElement>('redo');

/** The keys work with the workshop closed too, but a text box keeps its own undo. */
export function connectUndo(panel: WorkshopPanel): void {
  undo.addEventListener('click', () => panel.undo());
  redo.addEventListener('click', () => panel.redo());
  addEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).matches('textarea, input:not([type="radio"])');
    if (isTyping || !byId('sprite').hidden) return;
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // Where the layout has no Latin letters, the key's place stands for it.
    const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (letter === 'KeyZ' && !event.shiftKey) panel.undo();
    else if (letter === 'KeyZ' || (letter === 'KeyY' && event.ctrlKey)) panel.redo();
    else return;
    event.preventDefault();
  });
}

export function updateUndo(panel: WorkshopPanel): void {
  undo.disabled = !panel.canUndo();
  redo.disabled = !panel.canRedo();
}
