import type { Palette, Ramp } from '../../library/api.ts';
import { byId, element } from '../dom.ts';

const mostSwatchesInRamp = 21;

function toggle(label: string, kind: string, onToggle: (isOn: boolean) => void): HTMLElement {
  const button = element('button');
  Object.assign(button, { type: 'button', className: kind, title: label, ariaLabel: label });
  button.ariaPressed = 'false';
  button.append(byId<HTMLTemplateElement>('padlock').content.cloneNode(true));
  button.addEventListener('click', () => {
    const isOn = button.ariaPressed !== 'true';
    button.ariaPressed = String(isOn);
    onToggle(isOn);
  });
  return button;
}

/** The palette's ramps as rows of swatches, and which of them the user has locked. */
export class Swatches {
  readonly lockedColours = new Set<string>();
  /** A colour from each. */
  readonly lockedRamps = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  show({ colours, exact, ramps }: Palette): void {
    this.lockedColours.clear();
    this.lockedRamps.clear();
    const count = `${exact ? '' : 'Over '}${colours.toLocaleString('en')}`;
    byId('sprite-colours').textContent = `${count} ${colours === 1 ? 'colour' : 'colours'}`;
    byId('sprite-ramps').replaceChildren(...ramps.map((ramp, index) => this.#row(ramp, index)));
  }

  #row({ hue, swatches }: Ramp, index: number): HTMLElement {
    const commonest = swatches.toSorted((a, b) => b.pixels - a.pixels).slice(0, mostSwatchesInRamp);
    const shades = element('div');
    for (const { colour } of swatches.filter((swatch) => commonest.includes(swatch))) {
      const button = toggle(`Lock ${colour}`, 'swatch', this.#keeper(this.lockedColours, colour));
      button.style.setProperty('--colour', colour);
      shades.append(button);
    }
    const unlisted = swatches.length - commonest.length;
    if (unlisted > 0) shades.append(element('small', `+${unlisted.toLocaleString('en')}`));
    const label = hue === null ? 'Lock the greys' : `Lock ramp ${index + 1}`;
    const keep = this.#keeper(this.lockedRamps, commonest[0]?.colour ?? '');
    return element('li', toggle(label, 'ramp-lock', keep), shades);
  }

  #keeper(locked: Set<string>, colour: string): (isOn: boolean) => void {
    return (isOn) => {
      if (isOn) locked.add(colour);
      else locked.delete(colour);
      this.#onChange();
    };
  }
}
