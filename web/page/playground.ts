import { check, type FullModule, type Reading } from '../core/bindings.ts';
import { Scene } from '../core/scene.ts';
import { Address } from './address.ts';
import { connectCamera, coveredMargins } from './camera.ts';
import { connectColourRow, showColourRow } from './colour-row.ts';
import { byId, root } from './dom.ts';
import { connectExport } from './export.ts';
import { showIdentity } from './identity.ts';
import { connectKindSwitch, showKind } from './kind-switch.ts';
import { connectLegs, noteMissingLegs, showLegs } from './legs/legs.ts';
import type { KeptModel } from './legs/shelf.ts';
import { hideNotice, showNotice } from './notice.ts';
import { connectOpenFile } from './open-file.ts';
import { connectShare } from './share/dialog.ts';
import { closeShell, isShellClosing, isShellOpen, openShell, showFailure } from './shell.ts';
import { SpriteTab } from './sprite/tab.ts';
import { showTabIcon } from './tab-icon.ts';
import { connectToys, offerToys } from './toys.ts';
import { ShapeEditor } from './workshop/shape/editor.ts';
import { Workshop } from './workshop/workshop.ts';

const seedBox = byId<HTMLInputElement>('seed');

/** Decides which creature is on show, and keeps the rest of the page up with it. */
export class Playground {
  readonly #module: FullModule;
  readonly #scene: Scene;
  readonly #workshop: Workshop;
  readonly #shapeEditor: ShapeEditor;
  readonly #spriteTab: SpriteTab;
  readonly #address = new Address((query) => this.#visit(query));
  #current: Reading = { link: '', kind: '', seed: '', needsModel: false, problems: [] };
  #deliveries = 0;

  constructor(module: FullModule, legModels: KeptModel[]) {
    this.#module = module;
    this.#scene = new Scene(module, byId('scene'), {
      beforeFrame: (seconds) => {
        if (this.#spriteTab.isOpen) return false;
        this.#workshop.draw(seconds);
        // A dialog's preview has more need of the time, and Export can save the frozen scene.
        return !isShellClosing() && !((share.open || exports.open) && isShellOpen());
      },
      beforeDraw: () => {
        this.#noteDelivery();
        return coveredMargins();
      },
      drawInstead: (seconds) => this.#shapeEditor.draw(seconds),
      onDrawn: () => this.#noteDrawn(),
      onError: showFailure,
    });
    const { viewer } = this.#scene;
    this.#workshop = new Workshop(module, viewer, (link, isNew) => this.#follow(link, isNew));
    connectLegs(module, this.#workshop.panel, legModels);
    this.#shapeEditor = new ShapeEditor(this.#workshop.panel.shape(), viewer);
    connectCamera(module, viewer);
    const share = connectShare(module, () => this.#current);
    const exports = connectExport(module, this.#scene, () => this.#current);
    connectOpenFile((link) => this.#hatch(module.readLink(link, this.#current.kind)));
    this.#spriteTab = new SpriteTab({
      creature: () => this.#current,
      freshSeed: () => this.#freshSeed(),
    });
    connectKindSwitch([...module.kinds(), 'sprite'], (tab) => this.#switchTo(tab));
    connectColourRow(module, viewer, (link) => {
      this.#current.link = link;
      this.#address.replace(link);
    });
    connectToys(module, viewer, () => module.readSeed(this.#freshSeed(), this.#current.kind).link);
    this.#connectSeedControls();
    this.#visit(location.search);
  }

  #connectSeedControls(): void {
    byId('another').addEventListener('click', () => {
      this.#hatchSeed(this.#freshSeed(), this.#current.kind);
    });
    seedBox.addEventListener('focus', () => seedBox.select());
    byId('seed-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#hatch(this.#module.readLink(seedBox.value.toWellFormed(), this.#current.kind));
      // Puts a phone's keyboard away.
      if (matchMedia('(pointer: coarse)').matches) seedBox.blur();
    });
  }

  #switchTo(tab: string): void {
    hideNotice();
    if (tab === 'sprite') this.#spriteTab.open();
    else if (tab === this.#current.kind) this.#spriteTab.close();
    else this.#hatchSeed(this.#current.seed, tab);
  }

  #freshSeed(): string {
    return this.#module.freshSeed(Math.floor(Math.random() * 2 ** 32));
  }

  #visit(query: string): void {
    const reading = this.#module.readAddress(query, this.#freshSeed());
    // A link with problems stays as it came, since a newer Hatchery may read all of it.
    if (reading.problems.length === 0) this.#address.replace(reading.link);
    this.#show(reading);
  }

  #hatchSeed(seed: string, kind: string): void {
    this.#hatch(this.#module.readSeed(seed, kind));
  }

  #hatch(reading: Reading): void {
    if (reading.seed === '') {
      showNotice(`Nothing can hatch from that: ${reading.problems.join('; ')}.`);
      return;
    }
    if (reading.link !== this.#current.link) this.#address.push(reading.link);
    this.#show(reading);
  }

  #show(reading: Reading): void {
    if (reading.problems.length === 0) hideNotice();
    else showNotice(['Not all of that could be used:', ...reading.problems].join('\n• '));
    noteMissingLegs(reading.link);
    seedBox.value = reading.seed;
    this.#spriteTab.close();
    showKind(reading.kind);
    this.#current = reading;
    closeShell();
    delete root.dataset.detail;
    check(this.#scene.viewer.open(reading.link));
  }

  /** The workshop has changed the creature, or put a new one in its place. */
  #follow(link: string, isNew: boolean): void {
    const { kind, seed } = this.#current;
    this.#current = this.#module.readLink(link, kind);
    delete root.dataset.detail;
    if (isNew) this.#address.push(link);
    else this.#address.replace(link);
    if (this.#current.seed !== seed) {
      seedBox.value = this.#current.seed;
      hideNotice();
      noteMissingLegs(link);
    }
    if (this.#current.kind === kind) return;
    showKind(this.#current.kind);
    offerToys(this.#current.kind);
  }

  #noteDelivery(): void {
    const deliveries = this.#module.deliveries(this.#scene.viewer);
    if (deliveries === this.#deliveries) return;
    this.#deliveries = deliveries;
    const identity = this.#module.describeCreature(this.#scene.viewer);
    showIdentity(identity);
    showLegs();
    showColourRow(this.#module, this.#scene.viewer);
    if (!isShellOpen()) offerToys(this.#current.kind);
    if (!isShellOpen() || this.#module.isRefined(this.#scene.viewer))
      showTabIcon(this.#scene.viewer);
  }

  #noteDrawn(): void {
    const detail = this.#module.isRefined(this.#scene.viewer) ? 'screen' : 'card';
    if (root.dataset.detail !== detail) root.dataset.detail = detail;
    openShell();
  }
}
