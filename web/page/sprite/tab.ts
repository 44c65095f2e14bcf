import {
  bytesOr,
  type SpriteModule,
  type SpriteRequest,
  type SpriteSet,
} from '../../core/bindings.ts';
import { Exporter } from '../../export/exporter.ts';
import type { Palette, RecolorMode } from '../../library/api.ts';
import { byId, element, root } from '../dom.ts';
import { download } from '../download.ts';
import { hideNotice, showNotice } from '../notice.ts';
import { connectIntake } from './intake.ts';
import { loadSpriteModule } from './module.ts';
import { Swatches } from './swatches.ts';
import { Tile } from './tile.ts';

const variantCount = 12;
const counterExampleCount = 6;
const variedScales = [4, 2, 3, 2, 3, 4, 3, 4, 2, 3, 2, 4];
const largestScale = Math.max(...variedScales);
const busyMs = 30;
const ownSprite = {
  width: 64,
  height: 64,
  background: 'transparent',
  clip: 'idle',
  directions: 1,
  pixelArt: true,
  colours: 20,
};

const tab = byId('sprite');
const seedBox = byId<HTMLInputElement>('sprite-seed');
const slider = byId<HTMLInputElement>('sprite-hue');
const tint = byId<HTMLInputElement>('sprite-tint');
const sizes = byId<HTMLInputElement>('sprite-sizes');

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export interface SpriteHooks {
  /** The creature that was on show last. */
  creature(): { link: string; kind: string; seed: string };
  freshSeed(): string;
}

/** The Sprite tab. Every picture is made afresh from the file, so edits never accumulate. */
export class SpriteTab {
  readonly #hooks: SpriteHooks;
  readonly #swatches = new Swatches(() => this.#redraw());
  readonly #original = new Tile(byId('sprite-original'));
  readonly #variants: Tile[] = [];
  readonly #counterExamples: Tile[] = [];
  readonly #shifts = new Array<number>(variantCount).fill(0);
  readonly #exporter = new Exporter();
  #module: SpriteModule | undefined;
  #sprite: SpriteSet | undefined;
  #name = '';
  /** The link that the sprite was drawn from; nothing for the user's own file. */
  #source: string | undefined = '';
  #seed = '';
  #chosen = 0;
  #redraws = 0;

  constructor(hooks: SpriteHooks) {
    this.#hooks = hooks;
    for (let index = 0; index < variantCount; index++) this.#addVariant(index);
    for (let index = 0; index < counterExampleCount; index++) {
      this.#counterExamples.push(new Tile(byId('sprite-random').appendChild(element('div'))));
    }
    connectIntake(tab, (file) => this.#attempt(() => this.#openFile(file)));
    this.#connectControls();
  }

  get isOpen(): boolean {
    return !tab.hidden;
  }

  open(): void {
    tab.hidden = false;
    root.dataset.tab = 'sprite';
    const { link, kind } = this.#hooks.creature();
    byId('sprite-own').textContent = `Use the ${kind}`;
    this.#seed ||= this.#hooks.freshSeed();
    seedBox.value = this.#seed;
    if (this.#source !== undefined && this.#source !== link) this.#attempt(() => this.#drawOwn());
  }

  close(): void {
    tab.hidden = true;
    delete root.dataset.tab;
  }

  #addVariant(index: number): void {
    const radio = Object.assign(element('input'), { type: 'radio', name: 'sprite-variant' });
    Object.assign(radio, { ariaLabel: `Variant ${index + 1}`, checked: index === 0 });
    radio.addEventListener('change', () => {
      this.#chosen = index;
      this.#showShift();
    });
    this.#variants.push(new Tile(byId('sprite-grid').appendChild(element('label', radio))));
  }

  #connectControls(): void {
    const onClick = (id: string, act: () => unknown) =>
      byId(id).addEventListener('click', () => this.#attempt(act));
    onClick('sprite-own', () => this.#drawOwn());
    onClick('sprite-shuffle', () => this.#reseed(this.#hooks.freshSeed()));
    onClick('sprite-save', () => this.#saveChosen());
    onClick('sprite-save-all', () => this.#saveAll());
    onClick('sprite-offer-tint', () => tint.click());
    byId('sprite-seed-form').addEventListener('submit', (event) => event.preventDefault());
    seedBox.addEventListener('input', () => {
      if (seedBox.value.trim()) this.#attempt(() => this.#reseed(seedBox.value.toWellFormed()));
    });
    for (const control of [byId('sprite-modes'), tint, sizes]) {
      control.addEventListener('change', () => this.#redraw());
    }
    slider.addEventListener('input', () => {
      this.#shifts[this.#chosen] = slider.valueAsNumber;
      this.#showShift();
      this.#attempt(() => this.#drawVariant(this.#chosen));
    });
  }

  async #attempt(act: () => unknown): Promise<void> {
    try {
      await act();
    } catch (error) {
      tab.ariaBusy = 'false';
      showNotice((error as Error).message);
    }
  }

  async #openFile(file: File): Promise<void> {
    const module = await loadSpriteModule();
    const failure =
      module.checkPngBytes(file.size) ||
      this.#load(
        module,
        file.name.replace(/\.png$/i, ''),
        new Uint8Array(await file.arrayBuffer()),
      );
    if (failure) throw new Error(`${file.name} ${failure}.`);
    this.#exporter.stop();
    this.#source = undefined;
  }

  async #drawOwn(): Promise<void> {
    tab.ariaBusy = 'true';
    const { link, seed } = this.#hooks.creature();
    const module = await loadSpriteModule();
    const png = await this.#exporter.run({ format: 'firstSprite', link, values: ownSprite });
    if (!png) return; // another sprite has taken its place
    this.#exporter.stop();
    this.#load(module, seed, new Uint8Array(await png.arrayBuffer()));
    this.#source = link;
  }

  /** Gives why the bytes cannot be opened, and then the sprite that is open stays. */
  #load(module: SpriteModule, name: string, bytes: Uint8Array): string {
    const sprite = new module.SpriteSet();
    const failure = sprite.add(bytes);
    if (failure) {
      sprite.delete();
      return failure;
    }
    hideNotice();
    this.#sprite?.delete();
    this.#module = module;
    this.#sprite = sprite;
    this.#name = name;
    const palette: Palette = JSON.parse(sprite.palette());
    this.#swatches.show(palette);
    byId('sprite-name').textContent = name;
    byId('sprite-size').textContent = `${sprite.width()} × ${sprite.height()} px`;
    byId('sprite-grey').hidden = !palette.allGrey || palette.colours === 0;
    tint.checked = false;
    sizes.disabled = !sprite.canScale(largestScale);
    sizes.checked &&= !sizes.disabled;
    this.#original.show(bytesOr(sprite.preview({ hue: 0, lock: [], lockRamp: [] })));
    this.#reseed(this.#seed);
    return '';
  }

  #reseed(seed: string): void {
    this.#seed = seed;
    if (seedBox.value !== seed) seedBox.value = seed;
    this.#shifts.fill(0);
    this.#showShift();
    this.#redraw();
  }

  #showShift(): void {
    const shift = this.#shifts[this.#chosen] ?? 0;
    slider.valueAsNumber = shift;
    byId('sprite-hue-label').textContent = `Hue · ${this.#chosen + 1}`;
    byId('sprite-hue-value').textContent = `${shift > 0 ? '+' : ''}${shift}°`;
  }

  #request(index: number): SpriteRequest {
    return {
      mode: tab.querySelector<HTMLInputElement>('#sprite-modes :checked')?.value as RecolorMode,
      seed: this.#module?.variantSeed(this.#seed, index + 1) ?? '',
      shift: this.#shifts[index] ?? 0,
      tint: tint.checked,
      lock: [...this.#swatches.lockedColours],
      lockRamp: [...this.#swatches.lockedRamps],
      scale: sizes.checked ? (variedScales[index] ?? 1) : 1,
    };
  }

  #preview(tile: Tile | undefined, request: SpriteRequest, share = 1): void {
    if (this.#sprite) tile?.show(bytesOr(this.#sprite.preview({ ...request, scale: 1 })), share);
  }

  #drawVariant(index: number): void {
    const request = this.#request(index);
    const share = sizes.checked ? (request.scale ?? 1) / largestScale : 1;
    this.#preview(this.#variants[index], request, share);
  }

  /** Lets the page breathe between pictures, and gives way to any later call. */
  #redraw(): void {
    const turn = ++this.#redraws;
    const drawings = [
      ...this.#variants.map((_, index) => () => this.#drawVariant(index)),
      ...this.#counterExamples.map(
        (tile, index) => () => this.#preview(tile, { ...this.#request(index), mode: 'random' }),
      ),
    ];
    tab.ariaBusy = 'true';
    void this.#attempt(async () => {
      let restedMs = performance.now();
      for (const draw of drawings) {
        draw();
        if (performance.now() - restedMs < busyMs) continue;
        await nextTask();
        if (turn !== this.#redraws) return;
        restedMs = performance.now();
      }
      tab.ariaBusy = 'false';
    });
  }

  #fileName(suffix: string): string {
    return this.#name.toWellFormed().replace(/[\\/:*?"<>|]/g, '_') + suffix;
  }

  #variantName(index: number): string {
    return this.#fileName(`-${String(index + 1).padStart(2, '0')}.png`);
  }

  #saveChosen(): void {
    if (!this.#sprite) return;
    const bytes = bytesOr(this.#sprite.recolour(0, this.#request(this.#chosen)));
    download(this.#variantName(this.#chosen), bytes, 'image/png');
  }

  async #saveAll(): Promise<void> {
    const sprite = this.#sprite;
    if (!sprite || !this.#module) return;
    const button = byId<HTMLButtonElement>('sprite-save-all');
    const requests = this.#variants.map((_, index) => this.#request(index));
    const zip = new this.#module.ZipWriter();
    button.disabled = true;
    try {
      for (const [index, request] of requests.entries()) {
        await nextTask();
        if (sprite !== this.#sprite) return;
        zip.add(this.#variantName(index), bytesOr(sprite.recolour(0, request)));
      }
      download(this.#fileName('-variants.zip'), zip.finish(), 'application/zip');
    } finally {
      zip.delete();
      button.disabled = false;
    }
  }
}
