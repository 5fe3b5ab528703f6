/** The keys and the focus of a table. */
import { type KeyboardEvent, type RefObject, useEffect } from 'react';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import type { Activity } from '../board.ts';
import type { PieceControls } from './pieces/Piece.tsx';

export const TARGETS = '[data-light=target]';
export const READY = '[data-light=ready]';
/** The buttons that play what is picked up, or end the turn. */
export const DEEDS = '.deeds > button';

/**
 * The focus goes to the next thing to do, and is never dropped with a card that leaves the table. `scene` changes
 * when the `DEEDS` are swapped for some other reason.
 */
export function useNextFocus(
  root: RefObject<HTMLElement | null>,
  activity: Activity,
  { lifted, inspect }: PieceControls,
  scene?: unknown,
): void {
  useEffect(() => {
    const [section, focused] = [root.current, document.activeElement];
    if (section === null || document.querySelector('dialog[open]') || focused?.closest('.controls')) return;
    const wanted = [TARGETS, lifted && DEEDS, READY, DEEDS];
    const next = activity === 'choosing' && wanted.find((selector) => selector && section.querySelector(selector));
    if (!next) section.focus({ preventScroll: true });
    else if (!focused?.matches(next)) {
      section.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
      // An inspector that covers the table opens only for a card that the player has gone to.
      const inspector = section.querySelector('.inspector');
      if (lifted === undefined && inspector && getComputedStyle(inspector).position === 'fixed') inspect(undefined);
    }
  }, [root, activity, lifted, inspect, scene]);
}

interface Keys {
  /** Selects what the arrow keys move among, unless the table's parts see to that. */
  readonly usable?: string;
  /** Hears each key first, and gives true if it has dealt with it. */
  onKey?(event: KeyboardEvent<HTMLElement>): boolean;
  onEscape(): void;
  /** From 1 to 9. */
  onNumber(number: number): void;
}

/** A letter presses the button that has it as its `data-key`. */
export function tableKeys({ usable, onKey, onEscape, onNumber }: Keys): (event: KeyboardEvent<HTMLElement>) => void {
  return (event) => {
    const { key, target, currentTarget, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    const inControls = (target as Element).closest('.controls') !== null;
    if (usable !== undefined) moveFocusByArrows(event, usable);
    // A key that is held down would otherwise make move after move, as the focus goes on.
    if (repeat && key === 'Enter' && !inControls) event.preventDefault();
    if (onKey?.(event) || repeat) return;
    const numbered = /^[1-9]$/.test(key);
    const button = /^[a-z]$/i.test(key) && currentTarget.querySelector<HTMLElement>(`[data-key=${key.toLowerCase()}]`);
    // A shortcut goes back to the game, or the focus would stay on Log or Pace for good.
    if ((numbered || button) && inControls) currentTarget.focus({ preventScroll: true });
    if (key === 'Escape') onEscape();
    else if (numbered) onNumber(Number(key));
    else if (button) button.click();
  };
}
