import { stripOf } from './png.ts';

export const gold = ['#4a2500', '#804000', '#b86f00', '#e0a010', '#ffd030', '#fff080'];
export const blue = ['#000830', '#001070', '#0828b8', '#2858f0', '#60a0ff', '#b0d8ff'];
export const greys = ['#000000', '#010101', '#404040', '#999999', '#fefefe', '#ffffff'];

/** Gold shows most. */
export const beast = stripOf(...gold, ...gold, ...blue, ...greys);
