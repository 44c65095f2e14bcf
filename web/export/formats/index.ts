import type { Format } from '../format.ts';
import { picture } from './picture.ts';

/** In the order of the menu. */
export const formats: Format[] = [picture];
