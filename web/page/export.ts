import type { Subject } from '../export/format.ts';
import type { Menu } from '../export/menu.ts';
import { connectDialog } from './dialog.ts';
import { showNotice } from './notice.ts';

/** The Export button. The menu and all its formats are fetched when it is first pressed. */
export function connectExport(subject: () => Subject): void {
  let menu: Menu | undefined;
  const dialog = connectDialog('export', 'export-open', async () => {
    try {
      const { Menu } = await import('../export/menu.ts');
      menu ??= new Menu();
    } catch {
      dialog.close();
      showNotice('The Export menu could not be loaded. Check your connection.');
      return;
    }
    menu.open(subject());
  });
}
