// What src/wasm exports. A call that can fail gives its message, which is empty for success.
import type { Mesh, RecolorOptions, SoftBody, SoftBodyInput } from '../library/api.ts';
import type { WorkshopPanel } from '../page/workshop/bindings.ts';

export interface Owned {
  delete(): void;
}

/** Places run from 0 to 1 across and down the picture. */
export interface Pointers {
  /** True if it has taken hold of something. */
  pointerDown(pointer: number, x: number, y: number): boolean;
  pointerMove(pointer: number, x: number, y: number): void;
  pointerUp(pointer: number, x: number, y: number): void;
  pointerCancel(pointer: number): void;
}

export interface Viewer extends Owned, Pointers {
  open(link: string): string;
  work(): boolean;
  hasHatched(): boolean;
  startDrawing(): string;
  stopDrawing(): void;
  setWindow(width: number, height: number, ...margins: Margins): void;
  draw(frameSeconds: number): boolean;
  drawPortrait(side: number): void;
  setStillness(prefersStillness: boolean): void;
}

/** Shares of the picture that other things cover. */
export type Margins = [left: number, top: number, right: number, bottom: number];

/** Emscripten's table of WebGL contexts. */
export interface Contexts {
  registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
  makeContextCurrent(handle: number): void;
}

export interface Specimen extends Owned {
  hatch(link: string, legModel: Uint8Array, detail: number, onStep: (step: string) => void): string;
  genes(): string;
  inspect(): string;
  step(seconds: number): void;
  grab(x: number, y: number, z: number): string;
  drag(x: number, y: number, z: number): string;
  release(): void;
  walkTo(x: number, z: number): string;
  dropLure(x: number, z: number): string;
  softBody(): SoftBody;
  mesh(): Mesh;
}

export interface LooseBody extends Owned {
  start(rest: SoftBodyInput): string;
  step(seconds: number): string;
  positions(): Float32Array;
  setPositions(xyz: Float64Array): string;
}

export interface Reading {
  link: string;
  kind: string;
  seed: string;
  /** The link names a leg model, which it cannot carry. */
  needsModel: boolean;
  problems: string[];
}

export interface Identity {
  name: string;
  description: string;
  traits: [name: string, value: string][];
}

/** A file, or the message that says why there is none. */
export type BytesOrFailure = Uint8Array<ArrayBuffer> | string;

/** Only a link starts with a question mark. */
export type LinkOrFailure = string;

export type SpriteRequest = RecolorOptions & { lock: string[]; lockRamp: string[] };

/** Pictures that share one mapping. Sizes and previews are those of the first. */
export interface SpriteSet extends Owned {
  /** A failure is a phrase to follow the file's name. */
  add(png: Uint8Array): string;
  palette(): string;
  width(): number;
  height(): number;
  canScale(scale: number): boolean;
  recolour(index: number, request: SpriteRequest): BytesOrFailure;
  preview(request: SpriteRequest): BytesOrFailure;
}

export interface ZipWriter extends Owned {
  add(name: string, bytes: Uint8Array): void;
  finish(): Uint8Array<ArrayBuffer>;
}

export interface ColourVariants {
  chosen: number;
  /** Each colour is #rrggbb. */
  variants: { body: string; belly: string; accent: string }[];
}

export interface SpriteModule {
  SpriteSet: new () => SpriteSet;
  ZipWriter: new () => ZipWriter;
  checkPngBytes(size: number): string;
  variantSeed(family: string, number: number): string;
}

/** The build behind hatchery.js. */
export interface LibraryModule extends SpriteModule, Pick<FullModule, 'legModelHash'> {
  Specimen: new () => Specimen;
  LooseBody: new () => LooseBody;
  memoryBytes(): number;

  breed(mother: string, father: string, seed: string, number: number): LinkOrFailure;
  vary(link: string, strength: number, keep: string, seed: string, number: number): LinkOrFailure;
}

/** The build behind the playground. */
export interface FullModule {
  GL: Contexts;
  Viewer: new () => Viewer;

  /** Each of these two gives an empty hash for a damaged model. */
  legModelHash(stored: Uint8Array): string;
  addLegModel(stored: Uint8Array): string;
  lacksLegModel(link: string): boolean;

  kinds(): string[];
  freshSeed(luck: number): string;
  readAddress(address: string, freshSeed: string): Reading;
  readLink(text: string, bareSeedKind: string): Reading;
  readSeed(seed: string, kind: string): Reading;
  describeCreature(viewer: Viewer): Identity;
  deliveries(viewer: Viewer): number;
  isRefined(viewer: Viewer): boolean;
  orbit(viewer: Viewer, yawDegrees: number, pitchDegrees: number): void;
  zoom(viewer: Viewer, factor: number): void;
  resetCamera(viewer: Viewer): void;
  dropLure(viewer: Viewer): void;
  dropBall(viewer: Viewer): void;
  invite(viewer: Viewer, link: string): void;
  clearGuests(viewer: Viewer): void;

  /** Takes the place of the viewer's creature, as an edit does. */
  revise(viewer: Viewer, link: string): void;

  colourVariants(viewer: Viewer): ColourVariants;
  /** Gives the new link. */
  chooseColours(viewer: Viewer, variant: number): string;

  /** The scene as it stands, as RGBA. Its surface must be selected. */
  drawView(viewer: Viewer, width: number, height: number, isClear: boolean): BytesOrFailure;
  /** The leg model that a link names; empty if there is none. */
  storedModel(link: string): Uint8Array;

  WorkshopPanel: new (viewer: Viewer, luck: number) => WorkshopPanel;
}

export type ModuleFactory<Module> = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<Module>;

export function check(failure: string): void {
  if (failure) throw new Error(failure);
}

export function bytesOr(result: BytesOrFailure): Uint8Array<ArrayBuffer> {
  if (typeof result === 'string') throw new Error(result);
  return result;
}
