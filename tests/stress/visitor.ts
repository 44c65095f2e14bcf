import type { Page } from '@playwright/test';
import type { Point, touchScreen } from '../browser/fixtures.ts';
import type { Dice } from './dice.ts';
import { askPage, findTargets, type Target } from './targets.ts';

type Touch = Awaited<ReturnType<typeof touchScreen>>;

const keys = [
  ...'wermd0+-',
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageDown'],
  ...['Space', 'Enter', 'Tab', 'Shift+Tab', 'Escape', 'Delete', 'Backspace'],
  ...['Control+z', 'Control+z', 'Control+z', 'Control+Shift+z', 'Control+y'],
];

const texts = [
  ...['', ' ', '0', '1', '3', '-1', '0.5', '16', '48', '99999999999', '1e9', 'NaN', '#ff8800'],
  ...['horn', 'legs', 'Smaug', '🐉 É', '<b>"a,b"</b>', '%', 'a&b=c#d', 'x'.repeat(300), 'a\nb'],
  'kind=monster&seed=gristle&legs.count=12',
  'kind=monster&seed=slug&legs.count=0&v=1).',
  'https://example.org/?seed=ember&v=1',
  'seed=a&no.such=1&body.bulk=9&v=7',
];

/** Uses the page at random, with fingers if it is given a touch screen and else with the mouse. */
export class Visitor {
  /** What it has done, or has begun to do. */
  readonly deeds: string[] = [];
  readonly #page: Page;
  readonly #dice: Dice;
  readonly #touch: Touch | undefined;

  constructor(page: Page, dice: Dice, touch?: Touch) {
    this.#page = page;
    this.#dice = dice;
    this.#touch = touch;
  }

  async act(): Promise<void> {
    const targets = await findTargets(this.#page);
    if (targets.length === 0) return;
    const target = this.#dice.weighted(targets);
    const point = this.#pointIn(target);
    const onSurface = Number(target.kind === 'surface');
    const choices = [
      { weight: 10, name: 'tap', run: () => this.#tap(point) },
      { weight: 1, name: 'double tap', run: () => this.#tap(point).then(() => this.#tap(point)) },
      { weight: 1 + 7 * onSurface, name: 'drag', run: () => this.#drag(point) },
      { weight: 0.5 + 2 * onSurface, name: 'wheel', run: () => this.#wheel(point) },
      { weight: target.kind === 'text' ? 30 : 0.5, name: 'type', run: () => this.#type(point) },
      { weight: 2.5, name: 'key', run: () => this.#pressKey() },
      { weight: 0.6, name: 'travel', run: () => this.#travel() },
      { weight: 0.15, name: 'turn the window', run: () => this.#turnWindow() },
    ];
    const { name, run } = this.#dice.weighted(choices);
    this.deeds.push(`${name} [${target.name}] at ${point.x},${point.y}`);
    await run();
  }

  #note(detail: string): void {
    this.deeds.push(`${this.deeds.pop()}, ${detail}`);
  }

  #pointIn({ x, y, width, height }: Target): Point {
    const along = (start: number, length: number) =>
      Math.round(start + length * this.#dice.between(0.03, 0.97));
    return { x: along(x, width), y: along(y, height) };
  }

  #near({ x, y }: Point): Point {
    const reach = this.#dice.pick([8, 40, 120, 500]);
    const step = () => Math.round(this.#dice.between(-reach, reach));
    return { x: x + step(), y: y + step() };
  }

  #tap({ x, y }: Point): Promise<void> {
    return this.#touch ? this.#page.touchscreen.tap(x, y) : this.#page.mouse.click(x, y);
  }

  async #drag(from: Point): Promise<void> {
    const middle = this.#near(from);
    const end = this.#near(middle);
    this.#note(`by ${middle.x},${middle.y} to ${end.x},${end.y}`);
    if (this.#touch) {
      const second = this.#dice.chance(0.25) ? [this.#near(from)] : [];
      if (second.length > 0) this.#note('with two fingers');
      await this.#touch('Start', from, ...second);
      await this.#touch('Move', middle, ...second);
      await this.#interrupt();
      await this.#touch('Move', end, ...second);
      await this.#touch(this.#dice.chance(0.1) ? 'Cancel' : 'End');
      return;
    }
    const { mouse } = this.#page;
    const button = this.#dice.chance(0.1) ? 'right' : 'left';
    this.#note(`${button} button`);
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(middle.x, middle.y);
    await this.#interrupt();
    await mouse.move(end.x, end.y);
    await mouse.up({ button });
  }

  async #interrupt(): Promise<void> {
    if (this.#dice.chance(0.2)) await this.#pressKey();
    else if (this.#dice.chance(0.05)) await this.#travel();
  }

  async #wheel({ x, y }: Point): Promise<void> {
    const turn = this.#dice.pick([-3000, -240, -120, 120, 240, 600, 3000]);
    this.#note(`by ${turn}`);
    await this.#page.mouse.move(x, y);
    await this.#page.mouse.wheel(0, turn);
  }

  async #type(point: Point): Promise<void> {
    const text = this.#dice.pick(texts);
    this.#note(JSON.stringify(text.slice(0, 50)));
    await this.#tap(point);
    await this.#page.keyboard.press('Control+a');
    await this.#page.keyboard.insertText(text);
    if (this.#dice.chance(0.7)) await this.#page.keyboard.press('Enter');
  }

  #pressKey(): Promise<void> {
    const key = this.#dice.pick(keys);
    this.#note(key);
    return this.#page.keyboard.press(key);
  }

  /** Back or Forward, but never out of the site. */
  async #travel(): Promise<void> {
    const way = this.#dice.chance(0.6) ? 'Back' : 'Forward';
    this.#note(way);
    await askPage(this.#page, `navigation.canGo${way} && history.${way.toLowerCase()}(), 'gone'`);
  }

  async #turnWindow(): Promise<void> {
    const size = this.#page.viewportSize();
    if (size) await this.#page.setViewportSize({ width: size.height, height: size.width });
  }
}
