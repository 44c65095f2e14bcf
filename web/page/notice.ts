import { byId } from './dom.ts';

const notice = byId('notice');

export function showNotice(text: string): void {
  notice.hidden = false;
  byId('notice-text').textContent = text;
}

/** Keeps what the notice says already. */
export function addNotice(text: string): void {
  showNotice(notice.hidden ? text : `${byId('notice-text').textContent}\n${text}`);
}

export function hideNotice(): void {
  notice.hidden = true;
}

byId('notice-close').addEventListener('click', hideNotice);
