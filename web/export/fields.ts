// The controls that a format's form is made of. Each gives its value under its name.
import { element, icon } from '../page/dom.ts';
import type { Values } from './job.ts';

export interface Field {
  readonly box: HTMLElement;
  read(): Values;
  /** Whether it applies, given all the form's values. */
  readonly applies?: (values: Values) => boolean;
}

function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return Object.assign<HTMLInputElement, object>(element('input'), properties);
}

export function styled<Made extends HTMLElement>(className: string, made: Made): Made {
  made.className = className;
  return made;
}

function labelled(tag: 'label' | 'div', label: string, ...controls: Node[]): HTMLElement {
  return styled('field', element(tag, styled('seed-label', element('span', label)), ...controls));
}

export function onlyIf(applies: (values: Values) => boolean, field: Field): Field {
  return { ...field, applies };
}

/** Takes half a row, where there is room. */
export function narrow(field: Field): Field {
  field.box.classList.add('narrow');
  return field;
}

/** One of a few, each a value and its caption. The first is chosen unless another is named. */
export function choice(
  name: string,
  label: string,
  options: [value: string | number, caption: string][],
  chosen = options[0]?.[0],
): Field {
  const group = styled('segmented', element('fieldset'));
  group.ariaLabel = label;
  const radios = options.map(([value, caption]) => {
    const radio = input({ type: 'radio', name, checked: value === chosen });
    group.append(element('label', radio, caption));
    return radio;
  });
  return {
    box: labelled('div', label, group),
    read: () => ({ [name]: options[radios.findIndex((radio) => radio.checked)]?.[0] ?? '' }),
  };
}

export interface Span {
  value: number;
  least: number;
  most: number;
  step?: number;
}

function numberBox({ value, least, most, step = 1 }: Span): HTMLInputElement {
  const box = input({ type: 'number', required: true, min: `${least}`, max: `${most}` });
  const inputMode = step < 1 ? 'decimal' : 'numeric';
  return Object.assign(box, { step: `${step}`, value: `${value}`, inputMode });
}

export function number(name: string, label: string, span: Span): Field {
  const box = numberBox(span);
  return narrow({
    box: labelled('label', label, box),
    read: () => ({ [name]: box.valueAsNumber }),
  });
}

export const pictureSide = { least: 16, most: 4096 };

/** Gives `width` and `height`. The first preset is where it starts. */
export function size(...presets: [caption: string, width: number, height: number][]): Field {
  const [width, height] = (['Width', 'Height'] as const).map((ariaLabel, side) =>
    Object.assign(numberBox({ ...pictureSide, value: Number(presets[0]?.[side + 1]) }), {
      ariaLabel,
    }),
  ) as [HTMLInputElement, HTMLInputElement];
  const menu = element('select', ...presets.map(([caption]) => new Option(caption)));
  menu.ariaLabel = 'Common sizes';
  menu.append(Object.assign(new Option('Your own'), { hidden: true }));
  menu.addEventListener('input', () => {
    const [, across, down] = presets[menu.selectedIndex] ?? [];
    [width.value, height.value] = [`${across}`, `${down}`];
  });
  for (const box of [width, height]) {
    box.addEventListener('input', () => {
      menu.selectedIndex = presets.length;
    });
  }
  const row = styled('row export-size', element('div', menu, width, '×', height));
  return {
    box: labelled('div', 'Size in pixels', row),
    read: () => ({ width: width.valueAsNumber, height: height.valueAsNumber }),
  };
}

/** Gives `width` and `height`, which are equal. */
export function square(label: string, value: number, most = pictureSide.most): Field {
  const box = numberBox({ ...pictureSide, most, value });
  const read = () => ({ width: box.valueAsNumber, height: box.valueAsNumber });
  return narrow({ box: labelled('label', label, box), read });
}

/** Values that the user has no say in. */
export function fixed(values: Values): Field {
  return { box: element('template'), read: () => values };
}

export function toggle(name: string, label: string, checked = false): Field {
  const box = input({ type: 'checkbox', checked });
  return narrow({
    box: styled('switch', element('label', box, label)),
    read: () => ({ [name]: box.checked }),
  });
}

function typed(name: string, label: string, box: HTMLInputElement | HTMLTextAreaElement): Field {
  Object.assign(box, { autocomplete: 'off', autocapitalize: 'none', spellcheck: false });
  return { box: labelled('label', label, box), read: () => ({ [name]: box.value.toWellFormed() }) };
}

export function text(name: string, label: string, placeholder: string): Field {
  return typed(name, label, input({ type: 'text', placeholder }));
}

export function lines(name: string, label: string, placeholder: string): Field {
  return typed(name, label, Object.assign(element('textarea'), { placeholder, rows: 4 }));
}

export function colour(name: string, label: string, value: string): Field {
  const box = input({ type: 'color', value });
  return { box: labelled('label', label, box), read: () => ({ [name]: box.value }) };
}

export function files(name: string, label: string, accept: string, multiple = false): Field {
  const picker = input({ type: 'file', accept, multiple, required: true });
  const caption = element('span', label);
  picker.addEventListener('input', () => {
    const names = [...(picker.files ?? [])].map((file) => file.name);
    caption.textContent = names.length > 1 ? `${names.length} files` : (names[0] ?? label);
  });
  return {
    box: styled('export-picker', element('label', picker, icon('plus'), caption)),
    read: () => ({ [name]: [...(picker.files ?? [])] }),
  };
}

export function button(caption: string, onPress: () => void): Field {
  const box = Object.assign(styled('secondary', element('button', caption)), { type: 'button' });
  box.addEventListener('click', onPress);
  return { box, read: () => ({}) };
}
