import type { Viewer } from '../core/bindings.ts';
import { byId, element } from './dom.ts';

const side = 64; // pixels

/** Borrows a corner of the scene, so call it just before a frame is drawn over it. */
export function showTabIcon(viewer: Viewer): void {
  const scene = byId<HTMLCanvasElement>('scene');
  const icon = Object.assign(element('canvas'), { width: side, height: side });
  const pen = icon.getContext('2d') as CanvasRenderingContext2D;
  viewer.drawPortrait(side);
  // Tabs can be light or dark, and so can creatures.
  pen.fillStyle = '#f3dfbb';
  pen.roundRect(0, 0, side, side, side / 4);
  pen.fill();
  pen.globalCompositeOperation = 'source-atop';
  pen.drawImage(scene, 0, side - scene.height);
  Object.assign(byId<HTMLLinkElement>('tab-icon'), { type: 'image/png', href: icon.toDataURL() });
}
