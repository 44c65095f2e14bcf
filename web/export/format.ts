import type { Field } from './fields.ts';
import type { Values } from './job.ts';

/** The creature on show. */
export interface Subject {
  link: string;
  kind: string;
  seed: string;
}

/** What a format may ask of the playground. */
export interface Page {
  /** Puts the menu away for a few seconds, in which the scene moves again. */
  countDown(): void;
  /** Gives `width`, `height` and `pixels`. */
  drawView(longSide: number, isClear: boolean): Values;
}

/** What to ask of the exporter: one of the formats in src/wasm/exporter, and its values. */
export interface Order {
  format: string;
  values: Values;
}

/** One entry of the Export menu. */
export interface Format {
  /** The name that src/wasm/exporter binds. */
  name: string;
  title: string;
  /** An SVG path in a box of 20 by 20. */
  icon: string;
  /** A line on what it is for. */
  about: string;
  /** Called once for each kind. */
  fields(kind: string, page: Page): Field[];
  /** What follows the seed in the file's name, and the file's media type. */
  file(values: Values): [ending: string, type: string];
  /** What the file's name starts with, if not the seed. */
  fileStem?(subject: Subject): string;
  /** More values, which no field holds. */
  gather?(values: Values, page: Page): Values;
  /** Something quick that gives a picture. Without it, the menu shows the whole creature. */
  preview?(values: Values): Order;
  /** Turns the exporter's file into the one to save. */
  finish?(file: Blob, values: Values): Promise<Blob>;
}
