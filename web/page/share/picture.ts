import { Exporter } from '../../export/exporter.ts';
import { byId } from '../dom.ts';
import { download } from '../download.ts';
import type { Shared } from './snippets.ts';

const size = { width: 800, height: 600 };

/** The picture that the Markdown names. A static host has no address at which to draw one. */
export async function savePicture({ link, looks, pictureName }: Shared): Promise<void> {
  const button = byId<HTMLButtonElement>('share-picture');
  if (button.ariaBusy === 'true') return;
  const failure = byId('share-failure');
  const exporter = new Exporter();
  const values = { ...size, framing: 'full', background: 'scene', ...looks };
  button.ariaBusy = 'true';
  failure.textContent = '';
  try {
    const file = await exporter.run({ format: 'picture', link, values });
    if (file) download(pictureName, file, 'image/png');
  } catch (error) {
    failure.textContent = (error as Error).message;
  }
  exporter.stop();
  button.ariaBusy = 'false';
}
