// What src/wasm/shape_bindings.cpp exports. It takes each of these lists' words by its index.
import type { Viewer } from '../../../core/bindings.ts';

export const commands = [
  'move',
  'turn',
  'size',
  'mirror',
  'duplicate',
  'delete',
  'try',
  'edit',
  'frame',
  'escape',
];
export const pointerEvents = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
export const pointerKinds = { mouse: 0, finger: 1, panning: 2 };

/** A line through x, y, x, y and so on, in CSS pixels. With one point, a dot. */
export interface Mark {
  look: string;
  name: string;
  isLit: boolean;
  points: Float32Array;
}

export interface ShapeState {
  /** Or else the creature is being tried out on the stage. */
  isEditing: boolean;
  marks: Mark[];
  /** An index into `commands`. */
  tool: number;
  hasSolids: boolean;
  /** The name of the picked handle, if any. */
  picked: string;
  hasTwin: boolean;
  isOverHandle: boolean;
  /** Empty if there are no handles. */
  advice: string;
  trial: string;
}

export interface ShapeTab {
  /** Null while the tab is not on show. It draws the scene only if the state `isEditing`. */
  draw(viewer: Viewer, seconds: number, cssWidth: number, cssHeight: number): ShapeState | null;
  /** False for an escape from nothing. */
  obey(command: number): boolean;
  point(event: number, pointer: number, x: number, y: number, kind: number): void;
  look(yaw: number, pitch: number, zoom: number): void;
  zoomAt(factor: number, x: number, y: number): void;
}
