/**
 * The cards that loadouts add to one match. Each seat has its own range of numbers after the game's cards, and a
 * card's place in it, and its abilities' places, follow from that card alone: no number tells what else was brought.
 */

import { NO_CARD } from '../../abilities/play/unit.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Seat } from '../../core/ruleset.ts';
import { fold, quote } from '../../core/words.ts';
import type { Outfit } from './card.ts';
import type { Content } from './content.ts';
import { deckFault } from './reading/starters.ts';
import type { ExtraCard } from './view.ts';

/** A seat's range has a place for a version of each card of the game, and then these. */
const FLAGSHIP_PLACE = 0;
const MERCENARY_PLACE = 1;
const FURTHER_PLACES = 64;

/** An extra card before it is compiled. */
export type ExtraRows = Omit<ExtraCard, 'card'>;

/** What one seat brings. */
export interface Kit {
  /** With the mercenary. */
  readonly deck: readonly CardIndex[];
  /** `NO_CARD` if it has none. */
  readonly flagship: CardIndex;
  readonly extras: readonly ExtraRows[];
}

const rangeOf = ({ cards }: Content): number => cards.length + FURTHER_PLACES;

/** The seat that brought an extra card. */
export const bringerOf = (content: Content, card: CardIndex): Seat =>
  Math.floor((card - content.cards.length) / rangeOf(content));

/** Whether an extra card is a version of the game's card `base`, or a mercenary. */
export function roleOf(
  content: Content,
  card: CardIndex,
  base: CardIndex | null,
): { version: boolean; mercenary: boolean } {
  const place = (card - content.cards.length) % rangeOf(content);
  return { version: place === base, mercenary: place === content.cards.length + MERCENARY_PLACE };
}

/** An outfit's own cards; and by the id of any card, its number and the id that its copies are counted under. */
interface Numbering {
  readonly extras: readonly ExtraRows[];
  readonly numbers: ReadonlyMap<string, CardIndex>;
  readonly names: ReadonlyMap<string, string>;
}

export function numberOutfit(content: Content, seat: Seat, outfit: Outfit): Numbering {
  const count = content.cards.length;
  const first = count + seat * rangeOf(content);
  const numbers = new Map(content.cards.map(({ id }, card) => [id, card]));
  const names = new Map(content.cards.map(({ id }) => [id, id]));
  const taken = new Set<number>();
  let next = MERCENARY_PLACE + 1;
  const extras = outfit.cards.map((cells): ExtraRows => {
    const base = numbers.get(fold(cells.base ?? '')) ?? NO_CARD;
    const own =
      cells.id === outfit.flagship ? FLAGSHIP_PLACE : cells.id === outfit.mercenary ? MERCENARY_PLACE : undefined;
    const isVersion = own === undefined && content.cards[base]?.name === cells.name && !taken.has(base);
    const place = isVersion ? base : count + (own ?? next++);
    if (next > FURTHER_PLACES) throw new InputError(`A loadout can bring ${FURTHER_PLACES - 2} new cards at most.`);
    taken.add(place);
    numbers.set(fold(cells.id), first + place);
    names.set(fold(cells.id), fold(isVersion ? cells.base : cells.id));
    const used = (cells.abilities ?? '').split(/[|;\n]/).map(fold);
    return { index: first + place, cells, abilities: outfit.abilities.filter(({ id }) => used.includes(fold(id))) };
  });
  return { extras, numbers, names };
}

/** Numbers an outfit's cards, and checks its deck. */
export function kitOf(content: Content, seat: Seat, outfit: Outfit): Kit {
  const { extras, numbers, names } = numberOutfit(content, seat, outfit);
  const numberOf = (id: string): CardIndex => {
    const card = numbers.get(fold(id));
    if (card === undefined) throw new InputError(`This game has no card ${quote(id)}. Take it out of the deck.`);
    return card;
  };
  const deck = outfit.deck.map(numberOf);
  const barred = content.cards.find(({ copies }, card) => copies === 0 && deck.includes(card));
  if (barred !== undefined) throw new InputError(`${quote(barred.name)} cannot be in a deck. Take it out.`);
  const fault = deckFault(
    outfit.deck.map((id) => names.get(fold(id)) as string),
    content.terms,
  );
  if (fault !== undefined) throw new InputError(`Player ${seat + 1}'s deck ${fault}.`);
  return {
    deck: outfit.mercenary === undefined ? deck : [...deck, numberOf(outfit.mercenary)],
    flagship: outfit.flagship === undefined ? NO_CARD : numberOf(outfit.flagship),
    extras,
  };
}
