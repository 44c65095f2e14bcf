import { byId } from '../dom.ts';
import { download } from '../download.ts';
import { showNotice } from '../notice.ts';
import type { WorkshopPanel } from './bindings.ts';

const storageKey = 'hatchery.favourites';
const mostFileBytes = 16 * 2 ** 20;

const star = byId('star');
const save = byId<HTMLButtonElement>('save-favourites');
const picker = byId<HTMLInputElement>('favourites-file');

/** Unlike `Blob.text`, this also reads the UTF-16 that Windows programs call "Unicode". */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Keeps the favourites in the browser's storage, and in files. Without storage they last the visit. */
export class Favourites {
  readonly #panel: WorkshopPanel;
  #storedChanges = 0;
  #isStorageBehind = false;

  constructor(panel: WorkshopPanel) {
    this.#panel = panel;
    star.addEventListener('click', () => {
      const failure = panel.toggleStar();
      if (failure) showNotice(failure);
      this.update();
    });
    save.addEventListener('click', () => this.#save());
    byId('load-favourites').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      picker.value = '';
      if (!file) return;
      this.#load(file).then(
        (report) => showNotice(`${file.name}: ${report}`),
        (error: Error) => showNotice(`${file.name} could not be loaded: ${error.message}`),
      );
    });
    // Another tab of the browser has changed them.
    addEventListener('storage', (event) => {
      if (event.key === storageKey) this.recall();
    });
  }

  recall(): void {
    if (this.#isStorageBehind) return;
    try {
      this.#panel.restoreFavourites(localStorage.getItem(storageKey) ?? '');
    } catch {
      // Blocked storage is explained once there is something to keep.
    }
  }

  /** Call it in each frame while the workshop is open. */
  update(): void {
    const isStarred = String(this.#panel.isStarred());
    if (star.ariaPressed !== isStarred) star.ariaPressed = isStarred;
    const changes = this.#panel.favouriteChanges();
    if (changes !== this.#storedChanges) this.#store();
    this.#storedChanges = changes;
  }

  #store(): void {
    try {
      localStorage.setItem(storageKey, this.#panel.printFavourites(''));
      this.#isStorageBehind = false;
    } catch {
      if (this.#isStorageBehind) return;
      this.#isStorageBehind = true;
      showNotice(
        'This browser will not store favourites, so they last until you leave. Save list keeps them.',
      );
    }
  }

  #save(): void {
    const list = this.#panel.printFavourites(location.origin + location.pathname);
    if (list) download('hatchery-favourites.txt', list, 'text/plain');
    else showNotice('There are no favourites to save yet.');
  }

  async #load(file: File): Promise<string> {
    if (file.size > mostFileBytes) throw new Error('it is larger than the limit of 16 MB');
    const report = this.#panel.loadFavourites(await readText(file));
    this.update();
    return report;
  }
}
