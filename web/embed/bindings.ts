// What src/wasm/player_bindings.cpp exports; src/viewer/exhibit.h explains it.
import type { Contexts, Owned, Pointers } from '../core/bindings.ts';
import type { CameraControls } from '../core/keyboard.ts';

export type Display = [
  hasScene: boolean,
  isPortrait: boolean,
  yaw: number,
  pitch: number,
  zoom: number,
  turnRate: number,
  isStill: boolean,
];

export interface Exhibit extends Owned, Pointers, CameraControls {
  /** Gives a failure, if any. */
  open(link: string): string;
  setDisplay(...display: Display): void;
  setBox(width: number, height: number, pixelRatio: number): void;
  work(): boolean;
  link(): string;
  name(): string;
  description(): string;
  needsDrawing(): boolean;
  pace(frameSeconds: number, movingPixels: number): void;
  width(): number;
  height(): number;
  /** Gives a failure, if any. */
  draw(seconds: number): string;
  stopDrawing(): void;
  wake(): void;
}

export interface PlayerModule {
  Exhibit: new () => Exhibit;
  kindNamedIn(link: string): string;
  GL: Contexts;
}
