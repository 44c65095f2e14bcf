import { element } from '../page/dom.ts';
import { type Field, styled } from './fields.ts';
import type { Format } from './format.ts';
import type { Values } from './job.ts';

/** A format's fields, which keep their values while the page is open. */
export class Form {
  readonly box = styled('export-fields', element('div'));
  readonly #fields: Field[];

  constructor(format: Format, kind: string) {
    this.#fields = format.fields(kind);
    this.box.append(...this.#fields.map((field) => field.box));
  }

  /** Also puts away the fields that do not apply, so that they cannot be invalid. */
  read(): Values {
    const values: Values = Object.assign({}, ...this.#fields.map((field) => field.read()));
    for (const { box, applies } of this.#fields) {
      box.hidden = applies?.(values) === false;
      for (const control of box.querySelectorAll('input')) control.disabled = box.hidden;
    }
    return values;
  }
}
