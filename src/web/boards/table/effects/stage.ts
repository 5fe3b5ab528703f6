import type { Spot } from '../spots.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Places = ReadonlyMap<Spot, DOMRect>;

const HIDING = 'hiding';

export const centre = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });
export const shift = (from: Point, to: Point, share: number = 1): string =>
  `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;

export function measure(table: HTMLElement): Places {
  const spots = [...table.querySelectorAll<HTMLElement>('[data-spot]')];
  return new Map(spots.map((element) => [element.dataset.spot ?? '', element.getBoundingClientRect()]));
}

/** Draws passing things over the table. Each removes itself; none changes the layout or takes a press. */
export class Stage {
  readonly #pace: number;
  readonly #still =
    matchMedia('(prefers-reduced-motion: reduce)').matches ||
    document.documentElement.hasAttribute('data-reduced-motion');

  constructor(
    private readonly table: HTMLElement,
    private readonly layer: HTMLElement,
  ) {
    this.#pace = Number(getComputedStyle(table).getPropertyValue('--pace'));
  }

  /** Takes away all that is still passing, and shows again whatever a flying copy stood in for. */
  clear(): void {
    this.layer.replaceChildren();
    for (const hiding of this.table.getAnimations({ subtree: true })) if (hiding.id === HIDING) hiding.cancel();
  }

  /** What is drawn at a spot. The spot itself never moves, so it can be measured at any time. */
  figure(spot: Spot): Element | null {
    return this.table.querySelector(`[data-spot="${spot}"] > *`);
  }

  move(element: Element | null, frames: Keyframe[], ms: number): void {
    if (!this.#still) element?.animate(frames, { duration: ms * this.#pace, easing: 'ease-out' });
  }

  /** With reduced motion it only fades. */
  show(className: string, at: Point, frames: Keyframe[], ms: number, content: string | Node = ''): HTMLElement {
    const element = document.createElement('span');
    element.className = className;
    element.append(content);
    Object.assign(element.style, { left: `${at.x}px`, top: `${at.y}px` });
    this.layer.append(element);
    const shown = this.#still ? [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }] : frames;
    element.animate(shown, ms * this.#pace).onfinish = () => element.remove();
    return element;
  }

  /** Moves a copy, which no scrolling row can clip, while the original hides. */
  fly(spot: Spot, box: DOMRect, frames: Keyframe[], ms: number): void {
    const figure = this.figure(spot);
    if (this.#still || !figure?.firstElementChild) return;
    const copy = this.show('flier', centre(box), frames, ms, figure.firstElementChild.cloneNode(true));
    copy.style.width = `${box.width}px`;
    figure.animate({ opacity: [0, 0] }, { id: HIDING, duration: ms * this.#pace });
  }

  /** A streak from a cause to what it touches. */
  bolt(from: Point, to: Point, tone: string, ms: number): void {
    const frames = [{ scale: '0 1' }, { scale: '1 1', opacity: 1, offset: 0.2 }, { opacity: 1, offset: 0.65 }];
    const { style } = this.show(`bolt ${tone}`, from, [...frames, { scale: '1 1', opacity: 0 }], ms);
    style.width = `${Math.hypot(to.x - from.x, to.y - from.y)}px`;
    style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  }

  /** Words that stay inside the window. */
  say(className: string, at: Point, text: string, frames: Keyframe[], ms: number): void {
    const element = this.show(className, at, frames, ms, text);
    const margin = element.offsetWidth / 2 + 4;
    element.style.left = `${Math.min(Math.max(at.x, margin), innerWidth - margin)}px`;
    element.style.top = `${Math.max(at.y, element.offsetHeight + 4)}px`;
  }
}
