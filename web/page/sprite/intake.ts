import { byId } from '../dom.ts';

/** Reports each file that is picked, or dropped or pasted while the tab is open. */
export function connectIntake(tab: HTMLElement, onFile: (file: File) => void): void {
  const picker = byId<HTMLInputElement>('sprite-file');
  byId('sprite-pick').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) onFile(file);
    picker.value = ''; // so that the same file, saved again, can be picked again
  });

  const take = (event: Event, transfer: DataTransfer | null) => {
    const file = transfer?.files[0];
    if (tab.hidden || !file) return;
    event.preventDefault();
    onFile(file);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('dragover', (event) => {
    if (tab.hidden || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    tab.classList.add('is-target');
  });
  addEventListener('dragleave', () => tab.classList.remove('is-target'));
  addEventListener('drop', (event) => {
    tab.classList.remove('is-target');
    take(event, event.dataTransfer);
  });
}
