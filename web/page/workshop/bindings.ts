// What src/wasm/workshop_bindings.cpp exports.
import type { Owned } from '../../core/bindings.ts';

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
  resetAll(): void;

  /** Empty for a tab that has nothing for this creature. */
  tabTitle(id: string): string;
  chooseTab(id: string): void;
  setFilter(text: string): void;
  takeNotice(): string;
  takeTextRequest(): TextRequest | null;
  answerText(text: string): string;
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
