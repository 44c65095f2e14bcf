import type { Viewer } from '../../../core/bindings.ts';
import { cameraKeys, isShortcut } from '../../../core/keyboard.ts';
import { wheelZoom } from '../../camera.ts';
import { byId, root } from '../../dom.ts';
import {
  commands,
  pointerEvents,
  pointerKinds,
  type ShapeState,
  type ShapeTab,
} from './bindings.ts';
import { showMarks } from './marks.ts';

const handles = byId('handles');
const bar = byId('shape-bar');
const caption = byId('shape-caption');
const buttons = [...bar.querySelectorAll('button')];

const shortcuts: Record<string, string> = {
  w: 'move',
  e: 'turn',
  r: 'size',
  m: 'mirror',
  d: 'duplicate',
  delete: 'delete',
  backspace: 'delete',
  escape: 'escape',
};

function kindOf(event: PointerEvent): number {
  if (event.button > 0 || event.shiftKey) return pointerKinds.panning;
  return event.pointerType === 'mouse' ? pointerKinds.mouse : pointerKinds.finger;
}

function captionOf(state: ShapeState): string {
  if (!state.isEditing) return 'Tap the ground to send it there';
  if (state.hasTwin) return `${state.picked}, one of a pair`;
  return state.picked || state.advice;
}

/** The handles over the scene and the bar of tools, while the workshop is at its shape tab. */
export class ShapeEditor {
  readonly #tab: ShapeTab;
  readonly #viewer: Viewer;
  #shown = 'null';

  constructor(tab: ShapeTab, viewer: Viewer) {
    this.#tab = tab;
    this.#viewer = viewer;
    for (const button of buttons) button.addEventListener('click', () => this.#obey(button.value));
    this.#connectPointers();
    // Ahead of the keys that turn the stage's camera and close the workshop.
    addEventListener('keydown', (event) => this.#onKey(event), { capture: true });
  }

  /** True if it has drawn the scene. */
  draw(seconds: number): boolean {
    const { clientWidth, clientHeight } = byId('scene');
    const state = this.#tab.draw(this.#viewer, seconds, clientWidth, clientHeight);
    showMarks(handles, state?.marks ?? []);
    const summary = JSON.stringify(state && { ...state, marks: [] });
    if (summary !== this.#shown) this.#showTools(state);
    this.#shown = summary;
    return state?.isEditing ?? false;
  }

  #showTools(state: ShapeState | null): void {
    bar.hidden = !state?.advice;
    if (!state) {
      delete root.dataset.shape;
      return;
    }
    root.dataset.shape = state.isEditing ? 'editing' : 'trying';
    handles.classList.toggle('over', state.isOverHandle);
    caption.textContent = captionOf(state);
    const hadFocus = bar.contains(document.activeElement);
    for (const button of buttons) {
      const code = commands.indexOf(button.value);
      const isTool = code < commands.indexOf('mirror');
      const isForSolids = code < commands.indexOf('try');
      button.hidden =
        state.isEditing === (button.value === 'edit') || (isForSolids && !state.hasSolids);
      if (isTool) button.ariaPressed = String(code === state.tool);
      else if (isForSolids) button.disabled = !state.picked;
      if (button.value === 'mirror' && state.hasTwin) button.disabled = true;
      if (button.value === 'try') (button.lastElementChild as Element).textContent = state.trial;
    }
    // The button that was pressed may just have gone.
    if (hadFocus && !bar.querySelector(':focus:enabled:not([hidden])'))
      bar.querySelector<HTMLElement>('.primary:not([hidden])')?.focus();
  }

  #obey(command: string): boolean {
    return this.#tab.obey(commands.indexOf(command));
  }

  #connectPointers(): void {
    for (const [code, type] of pointerEvents.entries()) {
      handles.addEventListener(type, (event) => {
        if (type === 'pointerdown') handles.setPointerCapture(event.pointerId);
        this.#tab.point(code, event.pointerId, event.clientX, event.clientY, kindOf(event));
      });
    }
    handles.addEventListener('pointerleave', (event) =>
      this.#tab.point(pointerEvents.indexOf('pointercancel'), event.pointerId, 0, 0, 0),
    );
    handles.addEventListener('contextmenu', (event) => event.preventDefault());
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      this.#tab.zoomAt(wheelZoom(event), event.clientX, event.clientY);
    };
    handles.addEventListener('wheel', onWheel, { passive: false });
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isTaken = target.matches('input, select, textarea, dialog *, [data-tab] *');
    if (root.dataset.shape !== 'editing' || isTaken || isShortcut(event)) return;
    const command = shortcuts[event.key.toLowerCase()];
    const move = cameraKeys({
      orbit: (yaw, pitch) => this.#tab.look(yaw, pitch, 1),
      zoom: (factor) => this.#tab.look(0, 0, factor),
      resetCamera: () => this.#obey('frame'),
    })[event.key];
    if (move && !target.matches('#workshop *')) {
      move();
    } else if (!command || event.repeat || !this.#obey(command)) {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
