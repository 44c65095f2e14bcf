import type { Hatched, Player, Playing, Settings } from './embed/contract.ts';
import { Shadow } from './embed/shadow.ts';

export type { Hatched };

const tag = 'hatchery-creature';
const creatureAttributes = ['seed', 'kind', 'link'];
const textAttributes = [
  ...creatureAttributes,
  ...['background', 'framing', 'camera', 'poster', 'playground'],
];
const flagAttributes = ['turntable', 'still'];
const nearMargin = '400px';

const ownAddress = import.meta.url.split('?')[0] as string;
// A bundler gives this file another name, on a site that has no playground.
const playgroundBeside = /^(?!.*node_modules)(.*\/)hatchery-creature\.js$/.exec(ownAddress)?.[1];

/** @internal A cached copy of this script calls it on a newer one. */
export const loadPlayer = (): Promise<Player> => import('./embed/embed-player.ts');

let newestPlayer: Promise<Player> | undefined;

/** A deploy removes the files that a cached copy of this script names, so ask for a fresh copy. */
async function load(settings: Settings) {
  try {
    return await (await loadPlayer()).load(settings);
  } catch (error) {
    newestPlayer ??= import(/* @vite-ignore */ `${ownAddress}?${Date.now()}`).then((fresh) =>
      fresh.loadPlayer(),
    );
    return newestPlayer.then((player) => player.load(settings)).catch(() => Promise.reject(error));
  }
}

// A server has no HTMLElement, and only needs the import to succeed.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** `<hatchery-creature>`: a living creature. Each property mirrors the attribute of its name. */
export class HatcheryCreature extends Base {
  static readonly observedAttributes = [...textAttributes, ...flagAttributes];

  /** Any text. With neither this nor `link`, a creature is chosen at random. */
  declare seed: string | null;
  /** `dragon` or `monster`. */
  declare kind: string | null;
  /** A playground link, edits included. It takes the place of `seed` and `kind`. */
  declare link: string | null;
  /** `scene`, `transparent` or a CSS colour. */
  declare background: string | null;
  /** `full` or `portrait`. */
  declare framing: string | null;
  /** Degrees round from its best side, degrees up, and a zoom, such as `30 10 1.5`. */
  declare camera: string | null;
  /** A picture to show until the creature is drawn. */
  declare poster: string | null;
  /** The address that the corner link opens. Empty for no link. */
  declare playground: string | null;
  /** May be set to degrees a second. */
  declare turntable: boolean | number;
  /** Holds its pose until the reader touches it. */
  declare still: boolean;

  readonly #shadow = new Shadow(this);
  readonly #observers = [
    this.#observer(nearMargin, (isInside) => (this.#isNear = isInside)),
    this.#observer('0px', (isInside) => (this.#isVisible = isInside)),
  ];
  #isNear = false;
  #isVisible = false;
  #isUpdateDue = false;
  /** Set from the moment that the download starts. */
  #attempt: { playing?: Playing; creature?: Hatched; failure?: string } | undefined;

  /** Null until `ready`. */
  get creature(): Hatched | null {
    return this.#attempt?.creature ?? null;
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides the accessor.
    for (const name of HatcheryCreature.observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.#attempt) this.dataset.state = 'loading';
    for (const observer of this.#observers) observer.observe(this);
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (this.#attempt && (creatureAttributes.includes(name) || this.#attempt.failure)) this.#stop();
    this.#updateSoon();
  }

  #observer(rootMargin: string, note: (isInside: boolean) => void): IntersectionObserver {
    const onCrossing = (entries: IntersectionObserverEntry[]) => {
      for (const entry of entries) note(entry.isIntersecting);
      this.#updateSoon();
    };
    return new IntersectionObserver(onCrossing, { rootMargin });
  }

  /** So that a move in the DOM, or several attributes set together, is one change. */
  #updateSoon(): void {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#isUpdateDue = false;
      if (this.isConnected) this.#update();
      else this.#leave();
    });
  }

  #update(): void {
    const isNear = this.#isNear || this.#isVisible;
    if (isNear && !this.#attempt) void this.#start();
    const { playing, creature, failure } = this.#attempt ?? {};
    if (creature) this.#shadow.showCreature(creature, this.playground ?? playgroundBeside ?? null);
    else this.#shadow.showWaiting(this.poster, isNear && !failure, failure);
    try {
      playing?.update(isNear, this.#isVisible);
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  async #start(): Promise<void> {
    const attempt: { playing?: Playing; creature?: Hatched } = {};
    this.#attempt = attempt;
    const settings = (name: string) => this.getAttribute(name);
    const onReady = (creature: Hatched) => {
      attempt.creature = creature;
      this.#announce(new CustomEvent('ready', { detail: creature }));
    };
    const onError = (error: Error) => this.#attempt === attempt && this.#fail(error);
    try {
      const play = await load(settings);
      if (this.#attempt !== attempt) return;
      attempt.playing = play({ canvas: this.#shadow.canvas, settings, onReady, onError });
      this.#update();
    } catch (error) {
      onError(error as Error);
    }
  }

  #fail(error: Error): void {
    this.#attempt?.playing?.delete();
    this.#attempt = { failure: error.message };
    this.#announce(new ErrorEvent('error', { error, message: error.message }));
  }

  #announce(event: Event): void {
    this.dataset.state = event.type;
    this.#update();
    this.dispatchEvent(event);
  }

  #stop(): void {
    this.#attempt?.playing?.delete();
    this.#attempt = undefined;
    this.dataset.state = 'loading';
  }

  #leave(): void {
    for (const observer of this.#observers) observer.disconnect();
    this.#isNear = this.#isVisible = false;
    if (this.#attempt) this.#stop();
    this.#shadow.clear();
  }
}

for (const name of HatcheryCreature.observedAttributes) {
  const isFlag = flagAttributes.includes(name);
  Object.defineProperty(HatcheryCreature.prototype, name, {
    get(this: HTMLElement) {
      const value = this.getAttribute(name);
      return isFlag ? value !== null && value !== 'false' : value;
    },
    set(this: HTMLElement, value: unknown) {
      if (value == null || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? '' : String(value));
    },
  });
}

// A page may include the script twice, from two addresses.
if (globalThis.customElements && !customElements.get(tag)) {
  customElements.define(tag, HatcheryCreature);
}

declare global {
  interface HTMLElementTagNameMap {
    'hatchery-creature': HatcheryCreature;
  }
}
