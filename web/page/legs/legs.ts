import type { FullModule } from '../../core/bindings.ts';
import { byId } from '../dom.ts';
import { addNotice, hideNotice, showNotice } from '../notice.ts';
import type { WorkshopPanel } from '../workshop/bindings.ts';
import { type KeptModel, shelve, unshelve } from './shelf.ts';

const picker = byId<HTMLInputElement>('leg-file');
const menu = byId<HTMLSelectElement>('leg-models');
const forget = byId('leg-forget');

const models = new Map<string, KeptModel>();
let page: { module: FullModule; panel: WorkshopPanel };
let reader: Worker | undefined;

/** Call it before any link is read, so that the link finds its model. */
export function connectLegs(module: FullModule, panel: WorkshopPanel, kept: KeptModel[]): void {
  page = { module, panel };
  for (const model of kept) offer(model);
  byId('leg-load').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) loadLegModel(file);
    picker.value = ''; // so that the same file, saved again, can be picked again
  });
  menu.addEventListener('change', () => panel.wearLegModel(models.get(menu.value)?.stored ?? ''));
  forget.addEventListener('click', () => forgetModel(menu.value));
}

/** Keeps the menu up with the creature. */
export function showLegs(): void {
  const hash = page.panel.legModel();
  const option = optionOf(hash);
  // A forgotten model comes back with an undo, or with its link.
  if (option?.hidden) void keep(hash);
  menu.value = hash; // blank for a missing one
  menu.hidden = !hash && [...menu.options].every(({ value, hidden }) => !value || hidden);
  forget.hidden = !menu.value;
}

/** Call it for each link that is opened. */
export function noteMissingLegs(link: string): void {
  if (!page.module.lacksLegModel(link)) return;
  addNotice(
    'This monster has a leg model that is not in this browser, so it stands on stock legs. ' +
      'If you have the GLB, load it in the workshop, under Legs.',
  );
}

/** Makes a GLB the creature's legs, or says why it cannot. */
export function loadLegModel(file: File): void {
  showNotice(`Reading ${file.name}…`);
  reader?.terminate();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  reader = worker;
  const finish = async (result: Uint8Array | string) => {
    worker.terminate();
    if (typeof result === 'string') return showNotice(`${result}.`);
    hideNotice();
    await keepLegModel(file.name, result);
    page.panel.wearLegModel(result);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish(`${file.name} could not be read: the GLB reader did not load`);
  worker.postMessage(file);
}

/** Has links find a model, from its stored form, now and after a reload. */
export function keepLegModel(name: string, stored: Uint8Array): Promise<void> {
  return keep(offer({ name, stored }));
}

/** Gives its hash, which is empty for a damaged one. */
function offer(model: KeptModel): string {
  const hash = page.module.addLegModel(model.stored);
  if (!hash || models.has(hash)) return hash;
  models.set(hash, model);
  menu.add(new Option(model.name, hash));
  return hash;
}

const optionOf = (hash: string) => [...menu.options].find(({ value }) => value === hash);

async function keep(hash: string): Promise<void> {
  const [model, option] = [models.get(hash), optionOf(hash)];
  if (!model || !option) return;
  option.hidden = option.disabled = false;
  await shelve(hash, model).catch(() => {
    addNotice(`This browser would not keep ${model.name}, so load it again after a reload.`);
  });
}

function forgetModel(hash: string): void {
  page.panel.wearLegModel('');
  const option = optionOf(hash) as HTMLOptionElement;
  option.hidden = option.disabled = true;
  unshelve(hash).catch(() => {}); // then it was never kept
}
