// Between the element and the player. An element from before a deploy may be given the player from
// after it, so add to this and change nothing.

/** The element's attributes as they were written; null for one that is absent. */
export type Settings = (name: string) => string | null;

/** The creature that an element has drawn. */
export interface Hatched {
  name: string;
  /** Such as "a young wyvern". */
  description: string;
  /** Its query string, such as `?seed=smaug&v=1`. */
  link: string;
}

export interface Host {
  canvas: HTMLCanvasElement;
  settings: Settings;
  onReady(creature: Hatched): void;
  onError(error: Error): void;
}

export interface Playing {
  /** Reads the settings again. Throws for a bad one. */
  update(isNear: boolean, isVisible: boolean): void;
  delete(): void;
}

export interface Player {
  /** Downloads what the creature needs, and gives the function that starts it. */
  load(settings: Settings): Promise<(host: Host) => Playing>;
}
