import { type KeyboardEvent, type RefObject, useLayoutEffect } from 'react';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import type { Hands } from './DeedButton.tsx';
import { advance, saleOf } from './offers.ts';
import { placeAt, type RowName, wareSpot } from './spots.ts';

const GROUPS = '[data-keys], .rank ul, .picks';
const ADVANCING_KEYS: Partial<Record<RowName, string>> = { shop: 'b', hand: 'p' };
const BUTTONS = `:is(${GROUPS}) button:not([inert] *)`;

/** Left and right go from button to button, and up and down from row to row. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { key, currentTarget, target } = event;
  if (event.defaultPrevented || (target as Element).matches('.counsel-words')) return;
  if (key !== 'ArrowUp' && key !== 'ArrowDown') {
    moveFocusByArrows(event, BUTTONS);
    return;
  }
  const groups = [...currentTarget.querySelectorAll(GROUPS)].filter((group) => group.querySelector('button'));
  const at = groups.findIndex((group) => group.contains(target as Element));
  groups
    .at((at + (key === 'ArrowUp' ? -1 : 1)) % groups.length)
    ?.querySelector<HTMLElement>(BUTTONS)
    ?.focus();
  event.preventDefault();
}

/** B, P and S act on the card that has the focus, or else on the one that is picked up. */
function pressLetter({ table, controls }: Hands, root: HTMLElement, letter: string): void {
  const place = placeAt(table.view, document.activeElement?.closest<HTMLElement>('[data-spot]')?.dataset.spot);
  const row = root.dataset.screen === 'shop' ? place?.row : undefined;
  if (place && letter === 's' && (row === 'army' || row === 'hand')) controls.act(saleOf(place));
  else if (place && row && letter === ADVANCING_KEYS[row]) controls.act(advance(table, place));
  else root.querySelector<HTMLElement>(`[data-key=${letter}]`)?.click();
}

/** The table's key handler. `hurry` passes over whatever is being shown. */
export function keysFor(hands: Hands, hurry: () => void): (event: KeyboardEvent<HTMLElement>) => void {
  const { controls } = hands;
  return (event) => {
    const { key, target, currentTarget, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    moveFocus(event);
    if (!repeat && /^(Enter|.)$/.test(key) && currentTarget.dataset.screen === 'shop') hurry();
    if (repeat) {
      // A key that is held down would otherwise buy, play and fight as the focus moves on.
      if (key === 'Enter') event.preventDefault();
    } else if (key === 'Escape') {
      controls.putDown();
      hurry();
    } else if (/^[1-9]$/.test(key)) {
      if (currentTarget.dataset.screen === 'shop') controls.press(wareSpot(Number(key) - 1));
    } else if (/^[a-z]$/i.test(key)) pressLetter(hands, currentTarget, key.toLowerCase());
  };
}

/** The first of these on the table is the next thing to press. */
const NEXT = [
  '.picks button',
  '.transport .primary',
  '.run-deeds .primary:not([aria-disabled])',
  '[data-light=target]',
  '[data-row=hand] [data-light]',
  '[data-row=shop] [data-light]',
  '[data-deed=fight]',
];

/** The focus goes to the button for a card that is picked up, and is never dropped with something that leaves the table. */
export function useFocus(root: RefObject<HTMLElement | null>, { table, controls }: Hands, screen: string): void {
  const { activity, guide } = table;
  const { held, warning, inspect } = controls;
  const asking = warning ?? (held?.row === 'shop' || held?.row === 'hand' ? held.spot : undefined);
  const stage = `${screen} ${activity} ${held?.spot} ${table.frames.length}`;
  useLayoutEffect(() => {
    const [section, focused] = [root.current, document.activeElement];
    if (section === null || guide !== undefined || document.querySelector('dialog[open]')) return;
    const choosing =
      section.querySelector('[data-light=target]') !== null && section.querySelector('[aria-pressed]') === null;
    const lost = focused === section || !section.contains(focused);
    if (!lost && asking === undefined && (!choosing || focused?.matches('[data-light=target]'))) return;
    const ready = activity === 'choosing' || screen === 'fight';
    const wanted = asking === undefined || lost ? NEXT : ['.run-deeds .primary:not([aria-disabled])'];
    const next = ready
      ? wanted.map((selector) => section.querySelector<HTMLElement>(selector)).find(Boolean)
      : undefined;
    (next ?? (lost ? section : undefined))?.focus({ preventScroll: true });
    // An enlarged card that covers the table opens only for one that the player has gone to.
    if (next) inspect(undefined);
  }, [root, stage, screen, activity, guide, asking, inspect]);
}
