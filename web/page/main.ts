import { loadFullModule } from '../core/full-module.ts';
import { requireWebGl2 } from '../core/webgl.ts';
import { byId } from './dom.ts';
import { readShelf } from './legs/shelf.ts';
import { Playground } from './playground.ts';
import { showFailure } from './shell.ts';

try {
  requireWebGl2(byId('scene'));
  new Playground(...(await Promise.all([loadFullModule(), readShelf()])));
  byId('dock').inert = false;
} catch (error) {
  showFailure(error as Error);
}
