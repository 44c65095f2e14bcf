import { element } from '../page/dom.ts';
import { type Field, styled } from './fields.ts';
import type { Values } from './job.ts';

const valuesOf = (fields: Field[]): Values =>
  Object.assign({}, ...fields.map(({ read }) => read()));

/** A format's fields, which keep their values while the page is open. */
export class Form {
  readonly box = styled('export-fields', element('div'));
  readonly #fields: Field[];

  constructor(fields: Field[]) {
    this.#fields = fields;
    this.box.append(...fields.map((field) => field.box));
  }

  /** The values of the fields that apply. It puts the others away, so that none is invalid. */
  read(): Values {
    const values = valuesOf(this.#fields);
    for (const { box, applies } of this.#fields) {
      box.hidden = applies?.(values) === false;
      for (const control of box.querySelectorAll('input')) control.disabled = box.hidden;
    }
    return valuesOf(this.#fields.filter(({ box }) => !box.hidden));
  }
}
