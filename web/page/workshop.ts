import fontAddress from '@expo-google-fonts/figtree/500Medium/Figtree_500Medium.ttf?url';
import type { FullModule, Viewer, WorkshopPanel } from '../core/bindings.ts';
import { Surface } from '../core/surface.ts';
import { byId } from './dom.ts';
import { showNotice } from './notice.ts';
import { forwardPanelInput } from './panel-input.ts';
import { ValueBox } from './value-box.ts';

export interface WorkshopHooks {
  onEdit(link: string): void;
  onResetAll(link: string): void;
}

const frame = byId('workshop');
const toggle = byId('workshop-toggle');
const canvas = byId<HTMLCanvasElement>('panel');
const filter = byId<HTMLInputElement>('gene-filter');
const resetAll = byId<HTMLButtonElement>('reset-all');
const fingers = matchMedia('(pointer: coarse)');

/** The frame round the Dear ImGui panel. The panel and its font load when it is first opened. */
export class Workshop {
  readonly #module: FullModule;
  readonly #viewer: Viewer;
  readonly #hooks: WorkshopHooks;
  #isStarted = false;
  #parts: { panel: WorkshopPanel; surface: Surface; valueBox: ValueBox } | undefined;

  constructor(module: FullModule, viewer: Viewer, hooks: WorkshopHooks) {
    this.#module = module;
    this.#viewer = viewer;
    this.#hooks = hooks;
    toggle.addEventListener('click', () => (frame.hidden ? this.#open() : this.#close()));
    byId('workshop-close').addEventListener('click', () => this.#close());
    addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && !frame.hidden && !event.defaultPrevented) this.#close();
    });
  }

  draw(seconds: number): void {
    if (frame.hidden || !this.#parts?.surface.select()) return;
    const { panel, surface, valueBox } = this.#parts;
    surface.fit(devicePixelRatio);
    panel.setSurface(canvas.width, canvas.height, devicePixelRatio, fingers.matches);
    if (panel.draw(seconds)) this.#hooks.onEdit(panel.link());
    resetAll.disabled = !panel.hasEdits();
    const request = panel.takeTextRequest();
    if (request) valueBox.ask(request);
  }

  #open(): void {
    frame.hidden = false;
    toggle.ariaExpanded = 'true';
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
    this.#parts?.panel.rest();
  }

  async #start(): Promise<void> {
    const response = await fetch(fontAddress);
    if (!response.ok) throw new Error(`the server answered ${response.status} for its font`);
    const font = await response.arrayBuffer();
    const surface = new Surface(this.#module, canvas, {
      startDrawing: () => panel.startDrawing(),
      stopDrawing: () => panel.stopDrawing(),
    });
    const panel = new this.#module.WorkshopPanel(this.#viewer, font);
    forwardPanelInput(canvas, panel);
    const applyFilter = () => panel.setFilter(filter.value.toWellFormed());
    filter.addEventListener('input', applyFilter);
    applyFilter();
    resetAll.addEventListener('click', () => {
      panel.resetAll();
      this.#hooks.onResetAll(panel.link());
    });
    this.#parts = { panel, surface, valueBox: new ValueBox(panel) };
  }
}
