import { type KeyboardEvent, type RefObject, useLayoutEffect } from 'react';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { tableKeys } from '../table/keyboard.ts';
import { advance, saleOf } from './offers.ts';
import { placeAt, type RowName, wareSpot } from './spots.ts';
import type { Hands } from './use-controls.ts';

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
  const group = groups.at((at + (key === 'ArrowUp' ? -1 : 1)) % groups.length);
  (group?.querySelector<HTMLElement>('[aria-current=true]') ?? group?.querySelector<HTMLElement>(BUTTONS))?.focus();
  event.preventDefault();
}

/** B, P and S act on the card that has the focus, if they mean anything for it. Gives whether they did. */
function actOnFocused({ table, controls }: Hands, letter: string): boolean {
  const place = placeAt(table.view, document.activeElement?.closest<HTMLElement>('[data-spot]')?.dataset.spot);
  if (place === undefined) return false;
  const selling = letter === 's' && (place.row === 'army' || place.row === 'hand');
  if (!selling && letter !== ADVANCING_KEYS[place.row]) return false;
  controls.act(selling ? saleOf(place) : advance(table, place));
  return true;
}

/** The table's key handler. `hurry` passes over whatever is being shown. */
export function keysFor(hands: Hands, inShop: boolean, hurry: () => void): (event: KeyboardEvent<HTMLElement>) => void {
  const { press, putDown } = hands.controls;
  return tableKeys({
    onKey(event) {
      moveFocus(event);
      if (event.repeat || !inShop || !/^(Enter|.)$/.test(event.key)) return false;
      hurry();
      return actOnFocused(hands, event.key.toLowerCase());
    },
    onEscape() {
      putDown();
      hurry();
    },
    onNumber(number) {
      if (inShop) press(wareSpot(number - 1));
      else document.querySelectorAll<HTMLElement>('.stop[data-state=next]')[number - 1]?.click();
    },
  });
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

/**
 * The focus goes to the button for a card that is picked up, and is never dropped with something that leaves the table.
 * `scouted` changes when the map shows another enemy.
 */
export function useFocus(
  root: RefObject<HTMLElement | null>,
  { table, controls }: Hands,
  screen: string,
  scouted: string,
): void {
  const { activity, guide } = table;
  const { held, warning, inspect } = controls;
  const asking = warning ?? (held?.row === 'shop' || held?.row === 'hand' ? held.spot : undefined);
  const stage = `${screen} ${activity} ${held?.spot} ${table.frames.length} ${scouted}`;
  useLayoutEffect(() => {
    const [section, focused] = [root.current, document.activeElement];
    // A tutorial or a replay sees to the focus itself, but a tutorial says nothing during a fight.
    const guided = guide !== undefined && !(screen === 'fight' && activity === 'showing');
    if (section === null || guided || document.querySelector('dialog[open]')) return;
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
