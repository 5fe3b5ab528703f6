import type { KeyboardEvent } from 'react';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The first of `onward` in the same column as `from`, on another row. */
function inColumn(from: HTMLElement, onward: readonly HTMLElement[]): HTMLElement | undefined {
  const { left, right, top, bottom } = from.getBoundingClientRect();
  return onward.find((item) => {
    const { x, y, width, height } = item.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across > left && across < right && (down < top || down > bottom);
  });
}

/**
 * A key handler for a group: the arrow keys move the focus round its buttons and links, or those in `among`. In a
 * grid, up and down keep to their column for as long as it lasts.
 */
export function moveFocusByArrows(event: KeyboardEvent<HTMLElement>, among: string = 'button, a'): void {
  const { key, currentTarget, altKey, metaKey } = event;
  const step = STEPS[key];
  if (step === undefined || altKey || metaKey) return;
  const items = [...currentTarget.querySelectorAll<HTMLElement>(among)];
  const at = items.indexOf(event.target as HTMLElement);
  const onward = step > 0 ? items.slice(at + 1) : items.slice(0, at).reverse();
  const upright = at >= 0 && (key === 'ArrowUp' || key === 'ArrowDown') && currentTarget.matches('ul');
  ((upright && inColumn(items[at], onward)) || items.at((at + step) % items.length))?.focus();
  event.preventDefault();
}
