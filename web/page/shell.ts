import { byId, root } from './dom.ts';

// The page's state, and the egg that hides the scene while a creature is being built.

let turn = 0;
let isClosing = false;

async function afterIris(act: () => void): Promise<void> {
  const ownTurn = ++turn;
  await Promise.allSettled(
    byId('scene')
      .getAnimations()
      .map((animation) => animation.finished),
  );
  if (ownTurn === turn) act();
}

export function closeShell(): void {
  root.dataset.state = 'loading';
  root.dataset.shell = 'whole';
  isClosing = true;
  void afterIris(() => {
    isClosing = false;
  });
}

/** While true, the old creature's last picture must stay on the canvas. */
export function isShellClosing(): boolean {
  return isClosing;
}

export function isShellOpen(): boolean {
  return root.dataset.shell === 'open';
}

export function openShell(): void {
  if (isShellOpen()) return;
  root.dataset.shell = 'open';
  void afterIris(() => {
    root.dataset.state = 'ready';
  });
}

export function showFailure(error: Error): void {
  ++turn;
  root.dataset.state = 'error';
  root.dataset.shell = 'whole';
  byId('failure').textContent = error.message;
}
