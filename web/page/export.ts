import { bytesOr, type FullModule } from '../core/bindings.ts';
import type { Scene } from '../core/scene.ts';
import { findModelsWith } from '../export/exporter.ts';
import type { Page, Subject } from '../export/format.ts';
import type { Menu } from '../export/menu.ts';
import { connectDialog } from './dialog.ts';
import { byId } from './dom.ts';
import { hideNotice, showNotice } from './notice.ts';

const timerSeconds = 3;
const leastSide = 16;

async function countDown(): Promise<void> {
  byId<HTMLDialogElement>('export').close();
  for (let left = timerSeconds; left > 0; left--) {
    showNotice(`Poke it or pull it now: ${left}`);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  hideNotice();
  byId('export-open').click();
}

function drawView(module: FullModule, scene: Scene, longSide: number, isClear: boolean) {
  if (!scene.select()) throw new Error('The browser has paused its graphics. Try again');
  const canvas = byId<HTMLCanvasElement>('scene');
  const scale = longSide / Math.max(canvas.width, canvas.height);
  const side = (pixels: number) => Math.max(Math.round(pixels * scale), leastSide);
  const [width, height] = [side(canvas.width), side(canvas.height)];
  const pixels = bytesOr(module.drawView(scene.viewer, width, height, isClear));
  return { width, height, pixels: [new File([pixels], 'view')] };
}

/**
 * The Export button. The menu is fetched when that is first pressed.
 * The scene must hold still while the dialog that this gives is open.
 */
export function connectExport(module: FullModule, scene: Scene, subject: () => Subject) {
  findModelsWith(module.storedModel);
  const page: Page = {
    countDown,
    drawView: (longSide, isClear) => drawView(module, scene, longSide, isClear),
  };
  let menu: Menu | undefined;
  const dialog = connectDialog('export', 'export-open', async () => {
    try {
      const { Menu } = await import('../export/menu.ts');
      menu ??= new Menu(page);
    } catch {
      dialog.close();
      showNotice('The Export menu could not be loaded. Check your connection.');
      return;
    }
    menu.open({ ...subject() });
  });
  return dialog;
}
