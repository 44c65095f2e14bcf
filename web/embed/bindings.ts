// Wraps what src/wasm/player_bindings.cpp exports; src/viewer/exhibit.h explains it.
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

type CFunction = (...values: (number | boolean)[]) => number;

export interface PlayerModule {
  /** What a call is given, and then what it gave. */
  text: string;
  GL: Contexts;
  _create: CFunction;
  _nameKind: CFunction;
  [name: `_${string}`]: CFunction;
}

export function kindNamedIn(module: PlayerModule, link: string): string {
  module.text = link;
  module._nameKind();
  return module.text;
}

export function createExhibit(module: PlayerModule) {
  let address = module._create();
  const call = (name: string, ...values: (number | boolean)[]) => {
    if (!address) throw new Error('the creature has been deleted');
    return (module[`_${name}`] as CFunction)(address, ...values);
  };
  const textOf = (name: string, ...values: number[]) => {
    call(name, ...values);
    return module.text;
  };
  const controls: Owned & Pointers & CameraControls = {
    delete() {
      call('destroy');
      address = 0;
    },
    orbit: (...angles) => call('orbit', ...angles),
    zoom: (factor) => call('zoom', factor),
    resetCamera: () => call('resetCamera'),
    pointerDown: (...touch) => call('pointerDown', ...touch) !== 0,
    pointerMove: (...touch) => call('pointerMove', ...touch),
    pointerUp: (...touch) => call('pointerUp', ...touch),
    pointerCancel: (pointer) => call('pointerCancel', pointer),
  };
  return {
    ...controls,
    /** Gives a failure, if any. */
    open(link: string) {
      module.text = link;
      return textOf('openLink');
    },
    setDisplay: (...display: Display) => call('setDisplay', ...display),
    setBox: (...box: [width: number, height: number, pixelRatio: number]) => call('setBox', ...box),
    work: () => call('work') !== 0,
    link: () => textOf('giveLink'),
    name: () => textOf('giveName'),
    description: () => textOf('giveDescription'),
    needsDrawing: () => call('needsDrawing') !== 0,
    pace: (frameSeconds: number, movingPixels: number) => call('pace', frameSeconds, movingPixels),
    width: () => call('width'),
    height: () => call('height'),
    /** Gives a failure, if any. */
    draw: (seconds: number) => textOf('draw', seconds),
    stopDrawing: () => call('stopDrawing'),
    wake: () => call('wake'),
  };
}

export type Exhibit = ReturnType<typeof createExhibit>;
