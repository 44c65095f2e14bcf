import type { FullModule, Reading } from '../../core/bindings.ts';
import { connectDialog } from '../dialog.ts';
import { byId } from '../dom.ts';
import { shownIdentity } from '../identity.ts';
import { connectCopy } from './copy.ts';
import { savePicture } from './picture.ts';
import { hidePreview, showPreview } from './preview.ts';
import { type Attributes, type Shared, snippets } from './snippets.ts';

const site = new URL('./', location.href).href;
const form = byId<HTMLFormElement>('share-form');
const linkBox = byId<HTMLInputElement>('share-link');
const snippetBox = byId<HTMLTextAreaElement>('share-snippet');

/** The Share button, and all that it opens. */
export function connectShare(module: FullModule, current: () => Reading): HTMLDialogElement {
  const shared = (): Shared => {
    const { name, description } = shownIdentity();
    return {
      site,
      link: current().link,
      creature: attributesFor(module, current()),
      looks: choices().looks,
      title: `${name}, ${description}`,
      pictureName: `${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}.png`,
    };
  };
  const refresh = () => {
    if (!dialog.open) return;
    const { way, looks } = choices();
    form.dataset.way = way;
    linkBox.value = site + current().link;
    snippetBox.value = snippets[way](shared());
    byId('share-model').hidden = !current().needsModel;
    showPreview(site, { link: current().link, ...looks, ...(way === 'markdown' && { still: '' }) });
  };
  const dialog = connectDialog('share', 'share-open', refresh);
  dialog.addEventListener('close', hidePreview);
  form.addEventListener('change', refresh);
  // It can be opened while the creature is still hatching.
  new MutationObserver(refresh).observe(byId('name'), { childList: true });
  connectCopy(byId('copy'), linkBox);
  connectCopy(byId('share-copy-snippet'), snippetBox);
  byId('share-picture').addEventListener('click', () => savePicture(shared()));

  const sheet = byId('share-sheet');
  sheet.hidden = !('share' in navigator);
  sheet.addEventListener('click', () => {
    // It also rejects when the user closes the sheet.
    navigator.share({ title: shared().title, url: linkBox.value }).catch(() => {});
  });
  return dialog;
}

function choices(): { way: keyof typeof snippets; looks: Attributes } {
  const { way, ...looks } = Object.fromEntries(new FormData(form)) as Attributes;
  if (way === 'markdown') delete looks.turntable;
  return { way: way as keyof typeof snippets, looks };
}

/** A seed is easier to read and change than a link, where it says as much. */
function attributesFor(module: FullModule, { link, kind, seed }: Reading): Attributes {
  const plain = module.readLink(`kind=${kind}&seed=${encodeURIComponent(seed)}`, kind);
  return plain.link === link ? { kind, seed } : { link };
}
