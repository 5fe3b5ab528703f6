/** The `read` command, which is the same at every board. */
import { InputError } from '../../core/errors.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { chooseFrom } from './choice.ts';

export interface Readable {
  readonly inSight: readonly CardIndex[];
  /** Every card that may be asked for by name. */
  readonly all: readonly CardIndex[];
  /** Cards that may be asked for by number. */
  readonly hand?: readonly CardIndex[];
  namesOf(card: CardIndex): readonly string[];
  show(cards: readonly CardIndex[]): string[];
}

function cardsAsked(name: string, { inSight, all, hand = [], namesOf }: Readable): readonly CardIndex[] {
  if (name === '') return inSight;
  if (/^\d+$/.test(name)) {
    if (hand.length === 0) throw new InputError("Type read and a card's name, or the start of it.");
    return [chooseFrom('card of your hand', name, hand, namesOf)];
  }
  const [shown] = namesOf(chooseFrom('card', name, all, namesOf));
  return all.filter((card) => namesOf(card)[0] === shown);
}

/** `read` alone gives the text of the cards in sight, and `read NAME` that of any card. Undefined for other text. */
export function readCards(typed: string, readable: Readable): string[] | undefined {
  const [, name] = /^(?:read|r)(?: |(?=\d)|$)(.*)$/.exec(typed) ?? [];
  if (name === undefined) return undefined;
  const cards = [...new Set(cardsAsked(name, readable))];
  return cards.length > 0 ? [...new Set(readable.show(cards))] : ['There are no cards to read yet.'];
}
