import { element } from './dom.ts';

export function download(name: string, bytes: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(element('a'), { href, download: name }).click();
  // Safari reads the address only once the user has agreed to save the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
