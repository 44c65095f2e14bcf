import { byId } from './dom.ts';
import { showNotice } from './notice.ts';

const confirmationMs = 1600;

export function connectCopyLink(link: () => string): void {
  const label = byId('copy-label');
  const usualText = label.textContent;
  let timer: number | undefined;
  byId('copy').addEventListener('click', async () => {
    const address = new URL(link(), location.href).href;
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      showNotice(`This browser would not copy the link, so here it is:\n${address}`);
      return;
    }
    label.textContent = 'Copied!';
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      label.textContent = usualText;
    }, confirmationMs);
  });
}
