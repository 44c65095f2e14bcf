import { Exporter } from '../export/exporter.ts';
import { byId, root } from './dom.ts';
import { keepLegModel, loadLegModel } from './legs/legs.ts';
import { showNotice } from './notice.ts';

const exporter = new Exporter();
const lineBreak = 10;

const isGlb = (file: File) => /\.glb$/i.test(file.name);

/** A file from Hatchery brings its creature back. Any other GLB is taken for a leg model. */
async function open(file: File, onLink: (link: string) => void): Promise<void> {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  showNotice(`Opening ${file.name}…`);
  try {
    const cargo = await exporter.run({ format: 'reopen', link: 'any', values: { file: [file] } });
    if (!cargo) return;
    exporter.stop();
    if (cargo.size === 0) return loadLegModel(file);
    const bytes = new Uint8Array(await cargo.arrayBuffer());
    const end = bytes.indexOf(lineBreak);
    const model = bytes.slice(end + 1);
    if (model.length > 0) await keepLegModel(`Legs from ${file.name}`, model);
    onLink(new TextDecoder().decode(bytes.subarray(0, end)));
  } catch (error) {
    const hint = file.type === 'image/png' ? ' To recolour it, drop it on the Sprite tab.' : '';
    showNotice(`${(error as Error).message}.${hint}`);
  }
}

/** Takes what is picked or dropped, but for what the Sprite tab or a file control is there for. */
export function connectOpenFile(onLink: (link: string) => void): void {
  const picker = byId<HTMLInputElement>('reopen');
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) void open(file, onLink);
    picker.value = ''; // so that the same file can be picked again
  });

  const isOurs = ({ target, dataTransfer }: DragEvent) =>
    dataTransfer?.types.includes('Files') && !(target as Element).matches?.('[type=file]');
  const isForSprites = () => root.dataset.tab === 'sprite';
  addEventListener('dragover', (event) => {
    if (!isOurs(event) || isForSprites()) return;
    event.preventDefault();
    root.classList.add('is-target');
  });
  addEventListener('dragleave', () => root.classList.remove('is-target'));
  const onDrop = (event: DragEvent) => {
    root.classList.remove('is-target');
    const file = event.dataTransfer?.files[0];
    if (!file || !isOurs(event) || (isForSprites() && !isGlb(file))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    byId('sprite').classList.remove('is-target');
    void open(file, onLink);
  };
  addEventListener('drop', onDrop, { capture: true });
}
