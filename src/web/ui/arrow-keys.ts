import type { KeyboardEvent } from 'react';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A key handler for a group: the arrow keys move the focus round its buttons and links, or those in `among`. */
export function moveFocusByArrows(event: KeyboardEvent<HTMLElement>, among: string = 'button, a'): void {
  const step = STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(among)];
  items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
  event.preventDefault();
}
