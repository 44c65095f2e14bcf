import { loadFullModule } from '../core/full-module.ts';
import { requireWebGl2 } from '../core/surface.ts';
import { byId } from './dom.ts';
import { Playground } from './playground.ts';
import { showFailure } from './shell.ts';

// Even before the module has loaded, the form must not navigate.
byId('seed-form').addEventListener('submit', (event) => event.preventDefault());

try {
  requireWebGl2(byId('scene'));
  new Playground(await loadFullModule());
} catch (error) {
  showFailure(error as Error);
}
