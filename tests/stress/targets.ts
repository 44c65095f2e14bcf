import type { Page } from '@playwright/test';

export interface Target {
  name: string;
  /** A surface is drawn by C++, so any point of it may be a control. */
  kind: 'surface' | 'text' | 'control';
  weight: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Unlike `evaluate`, it asks again if a link or Back loads another page meanwhile. */
export async function askPage(page: Page, question: string | (() => string)): Promise<string> {
  return (await page.waitForFunction(question)).jsonValue();
}

/** All that a pointer could reach now. What leaves a place is rarer than what is done in it. */
export async function findTargets(page: Page): Promise<Target[]> {
  return JSON.parse(
    await askPage(page, () => {
      const surfaces = '#scene, #panel, #handles, #handles [data-name]';
      const texts = 'input:is(:not([type]), [type=text], [type=search], [type=number]), textarea';
      const weights = Object.entries({
        '#panel': 16,
        '#handles': 6,
        '#scene': 4,
        '#shape-tools *, #workshop-toggle[aria-expanded=false]': 2,
        '#sprite-ramps *, #sprite-grid *, #colours *, #handles *, .brand, #workshop-close': 0.25,
        '[role=tab], #kinds *': 0.4,
        '*': 1,
      });
      const all = document.querySelectorAll(
        `${surfaces}, a, button, input, label, select, textarea`,
      );
      const targets = [...all].flatMap((element): Target[] => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const isReached = [0.5, 0.3].some((share) => {
          const hit = document.elementFromPoint(x + width / 2, y + height * share);
          return element.contains(hit) || (hit?.id === 'handles' && hit.contains(element));
        });
        if (!isReached || element.matches(':disabled')) return [];
        const label = element.ariaLabel ?? element.getAttribute('name') ?? element.textContent;
        const name = element.id || element.getAttribute('data-name') || label.trim();
        const other = element.matches(texts) ? 'text' : 'control';
        const kind = element.matches(surfaces) ? 'surface' : other;
        const weight = weights.find(([selector]) => element.matches(selector))?.[1] ?? 0;
        return [{ name, kind, weight, x, y, width, height }];
      });
      return JSON.stringify(targets);
    }),
  );
}
