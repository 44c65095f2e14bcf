import type { Format } from '../format.ts';
import { gif, sprites } from './animation.ts';
import { cards } from './cards.ts';
import { glb, stl } from './models.ts';
import { picture } from './picture.ts';
import { token } from './token.ts';
import { view } from './view.ts';

/** In the order of the menu. */
export const formats: Format[] = [picture, view, token, cards, gif, sprites, glb, stl];
