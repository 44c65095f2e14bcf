import fontAddress from '../../../build/fonts/figtree-500.ttf?url';
import type { FullModule, Viewer } from '../../core/bindings.ts';
import { Surface } from '../../core/surface.ts';
import { byId } from '../dom.ts';
import { showNotice } from '../notice.ts';
import { connectActions } from './actions.ts';
import { changes, type WorkshopPanel } from './bindings.ts';
import { Favourites } from './favourites.ts';
import { forwardPanelInput } from './panel-input.ts';
import { connectPartPicking } from './part-picking.ts';
import { Tabs } from './tabs.ts';
import { connectUndo, updateUndo } from './undo.ts';
import { ValueBox } from './value-box.ts';

/** `isNew` is false for an edit of the same creature. */
export type OnChange = (link: string, isNew: boolean) => void;

// The gallery's pictures take a third of each frame, so that they also come where frames are slow.
const leastBuildMs = 6;
const mostBuildMs = 40;

const frame = byId('workshop');
const toggle = byId('workshop-toggle');
const canvas = byId<HTMLCanvasElement>('panel');
const filter = byId<HTMLInputElement>('gene-filter');
const resetAll = byId<HTMLButtonElement>('reset-all');
const fingers = matchMedia('(pointer: coarse)');

/** The frame round the Dear ImGui panel, whose font and canvas wait until it is first opened. */
export class Workshop {
  readonly panel: WorkshopPanel;
  readonly tabs: Tabs;
  readonly #module: FullModule;
  readonly #onChange: OnChange;
  readonly #valueBox: ValueBox;
  readonly #favourites: Favourites;
  #isStarted = false;
  #surface: Surface | undefined;

  constructor(module: FullModule, viewer: Viewer, onChange: OnChange) {
    const panel = new module.WorkshopPanel(viewer, Math.floor(Math.random() * 2 ** 32));
    this.panel = panel;
    this.tabs = new Tabs(panel);
    this.#module = module;
    this.#onChange = onChange;
    this.#valueBox = new ValueBox(panel);
    this.#favourites = new Favourites(panel);
    connectUndo(panel);
    filter.addEventListener('input', () => panel.setFilter(filter.value.toWellFormed()));
    connectActions(panel);
    connectPartPicking((x, y) => {
      if (!frame.hidden && panel.openPartAt(x, y)) filter.value = '';
    });
    toggle.addEventListener('click', () => (frame.hidden ? this.#open() : this.#close()));
    byId('workshop-close').addEventListener('click', () => this.#close());
    addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && !frame.hidden && !event.defaultPrevented) this.#close();
    });
    Object.assign(canvas, { locate: (name: string) => panel.locate(name) });
  }

  /** Call it in every frame, open or not. */
  draw(seconds: number): void {
    const { panel } = this;
    if (!frame.hidden && this.#surface?.select()) {
      this.#surface.fit(devicePixelRatio);
      panel.setSurface(canvas.width, canvas.height, devicePixelRatio, fingers.matches);
      panel.draw(seconds);
      this.#buildPictures(seconds * 1000);
    }
    const change = changes[panel.sync()];
    if (change !== 'none') this.#onChange(panel.link(), change === 'newCreature');
    const notice = panel.takeNotice();
    if (notice) showNotice(notice);
    if (!frame.hidden) this.#updateFrame();
  }

  #buildPictures(frameMs: number): void {
    const endMs = performance.now() + Math.min(Math.max(frameMs / 3, leastBuildMs), mostBuildMs);
    while (this.panel.work() && performance.now() < endMs);
  }

  #updateFrame(): void {
    this.#favourites.update();
    this.tabs.update();
    updateUndo(this.panel);
    resetAll.disabled = !this.panel.hasEdits();
    const request = this.panel.takeTextRequest();
    if (request) this.#valueBox.ask(request);
  }

  #open(): void {
    frame.hidden = false;
    toggle.ariaExpanded = 'true';
    this.#favourites.recall();
    this.#updateFrame();
    canvas.focus();
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.#start().catch((error: Error) => {
      this.#isStarted = false;
      this.#close();
      showNotice(`The workshop could not open: ${error.message}`);
    });
  }

  #close(): void {
    frame.hidden = true;
    toggle.ariaExpanded = 'false';
    toggle.focus();
    this.panel.rest();
  }

  async #start(): Promise<void> {
    const response = await fetch(fontAddress);
    if (!response.ok) throw new Error(`the server answered ${response.status} for its font`);
    this.panel.setFont(await response.arrayBuffer());
    this.#surface = new Surface(this.#module, canvas, this.panel);
    forwardPanelInput(canvas, this.panel);
  }
}
