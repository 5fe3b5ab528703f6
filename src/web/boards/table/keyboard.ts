/** The keys and the focus of a table on which one picks a card up and then points it at something. */
import { type KeyboardEvent, type RefObject, useEffect } from 'react';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import type { Activity } from '../board.ts';
import type { PieceControls } from './pieces/Piece.tsx';

export const TARGETS = '[data-light=target]';
export const READY = '[data-light=ready]';

/**
 * The focus goes to the next thing to do, and is never dropped with a card that leaves the table. `deeds` selects the
 * buttons that play what is picked up, or end the turn. `scene` changes when those are swapped for some other reason.
 */
export function useNextFocus(
  root: RefObject<HTMLElement | null>,
  activity: Activity,
  { lifted, inspect }: PieceControls,
  deeds: string,
  scene?: unknown,
): void {
  useEffect(() => {
    const [section, focused] = [root.current, document.activeElement];
    if (section === null || document.querySelector('dialog[open]') || focused?.closest('.controls')) return;
    const wanted = [TARGETS, lifted && deeds, READY, deeds];
    const next = activity === 'choosing' && wanted.find((selector) => selector && section.querySelector(selector));
    if (!next) section.focus({ preventScroll: true });
    else if (!focused?.matches(next)) {
      section.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
      // An inspector that covers the table opens only for a card that the player has gone to.
      const inspector = section.querySelector('.inspector');
      if (lifted === undefined && inspector && getComputedStyle(inspector).position === 'fixed') inspect(undefined);
    }
  }, [root, activity, lifted, inspect, deeds, scene]);
}

interface Keys {
  /** Selects what the arrow keys move among. */
  readonly usable: string;
  onEscape(): void;
  /** From 1 to 9. */
  onNumber(number: number): void;
}

/** A letter presses the button that has it as its `data-key`. */
export function tableKeys({ usable, onEscape, onNumber }: Keys): (event: KeyboardEvent<HTMLElement>) => void {
  return (event) => {
    const { key, target, currentTarget, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    moveFocusByArrows(event, usable);
    if (repeat) return;
    const numbered = /^[1-9]$/.test(key);
    const button = /^[a-z]$/i.test(key) && currentTarget.querySelector<HTMLElement>(`[data-key=${key.toLowerCase()}]`);
    // A shortcut goes back to the game, or the focus would stay on Log or Pace for good.
    if ((numbered || button) && (target as Element).closest('.controls')) currentTarget.focus({ preventScroll: true });
    if (key === 'Escape') onEscape();
    else if (numbered) onNumber(Number(key));
    else if (button) button.click();
  };
}
