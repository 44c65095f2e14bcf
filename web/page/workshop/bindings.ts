// What src/wasm/workshop_bindings.cpp exports.
import type { Owned } from '../../core/bindings.ts';
import type { ShapeTab } from './shape/bindings.ts';

/** A rectangle of the panel, in CSS pixels. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A value that the user wants to type. */
export interface TextRequest extends Area {
  label: string;
  text: string;
}

export const changes = ['none', 'edit', 'newCreature'] as const;

export interface WorkshopPanel extends Owned {
  /** An index into `changes`: what the workshop has done to the creature since the last call. */
  sync(): number;
  link(): string;
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
  hasEdits(): boolean;

  isStarred(): boolean;
  toggleStar(): string;
  /** Rises with each change that should be stored. */
  favouriteChanges(): number;
  printFavourites(address: string): string;
  /** Says how it went. */
  loadFavourites(text: string): string;
  restoreFavourites(printed: string): void;
  /** Its hash; empty for stock legs. */
  legModel(): string;
  /** Takes a stored form, or nothing for stock legs. */
  wearLegModel(stored: Uint8Array | ''): void;

  /** Empty for a tab that has nothing for this creature. */
  tabTitle(id: string): string;
  chooseTab(id: string): void;
  /** Tells the chosen tab that one of its HTML controls was used. */
  act(action: string, text: string): void;
  /** True if Genes has turned to the part at that place of the scene. */
  openPartAt(x: number, y: number): boolean;
  /** Builds pictures for a millisecond or two. False if there was nothing to do. */
  work(): boolean;
  setFilter(text: string): void;
  takeNotice(): string;
  takeTextRequest(): TextRequest | null;
  answerText(text: string): string;
  shape(): ShapeTab;
  locate(name: string): Area | null;

  setFont(trueType: ArrayBuffer): void;
  startDrawing(): void;
  stopDrawing(): void;
  setSurface(width: number, height: number, pixelRatio: number, isForFingers: boolean): void;
  draw(frameSeconds: number): void;
  /** Ends any gesture, as the panel is put away. */
  rest(): void;

  pointerDown(x: number, y: number, isFinger: boolean): void;
  pointerMove(x: number, y: number): void;
  pointerUp(): void;
  pointerCancel(): void;
  scroll(cssPixels: number): void;
  key(name: string, isDown: boolean): boolean;
  releaseKeys(): void;
}
