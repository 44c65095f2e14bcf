import { byId, element } from './dom.ts';

const group = byId('kinds');

export function connectKindSwitch(kinds: string[], onChoose: (kind: string) => void): void {
  for (const kind of kinds) {
    const radio = Object.assign(element('input'), { type: 'radio', name: 'kind', value: kind });
    radio.addEventListener('change', () => onChoose(kind));
    group.append(element('label', radio, kind));
  }
}

export function showKind(kind: string): void {
  for (const radio of group.querySelectorAll('input')) radio.checked = radio.value === kind;
}
