import { connectDialog } from '../dialog.ts';
import { byId } from '../dom.ts';
import { connectCopy } from './copy.ts';

export function connectShare(link: () => string): void {
  const box = byId<HTMLInputElement>('share-link');
  connectCopy(byId('copy'), box);
  connectDialog('share', 'share-open', () => {
    box.value = new URL(link(), location.href).href;
  });
}
