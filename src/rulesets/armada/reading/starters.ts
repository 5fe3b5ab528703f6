import { NO_CARD } from '../../../abilities/play/unit.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { CardIndex, Preset } from '../../../core/ruleset.ts';
import { tally } from '../../../core/tally.ts';
import { counted, quote } from '../../../core/words.ts';
import { readPresets } from '../../common/presets.ts';
import type { ArmadaTerms } from '../terms.ts';
import type { Listing } from './cards.ts';

/** A starter deck. Its flagship is not among its cards. */
export interface Starter extends Preset {
  /** `NO_CARD` if it has none. */
  readonly flagship: CardIndex;
}

/** What is wrong with the size of a deck or its number of copies, if anything. `names` has one for each card. */
export function deckFault(names: readonly string[], terms: ArmadaTerms): string | undefined {
  const { smallestDeck, largestDeck, mostCopies } = terms;
  if (names.length < smallestDeck || names.length > largestDeck)
    return `has ${counted(names.length, 'card')}, and a deck holds ${smallestDeck} to ${largestDeck}`;
  const [name, count] = [...tally(names)].find(([, held]) => held > mostCopies) ?? [];
  return name === undefined ? undefined : `has ${count} copies of ${quote(name)}, and the most is ${mostCopies}`;
}

export function readStarters(book: Book, listings: readonly Listing[], terms: ArmadaTerms): Starter[] {
  const isFlagship = (card: CardIndex): boolean => listings[card].kind === 'flagship';
  const before = book.problems.length;
  const presets = readPresets(book, listings, isFlagship);
  const sound = book.problems.length === before;
  return presets.map(({ name, cards: all }) => {
    const cards = all.filter((card) => !isFlagship(card));
    const flagships = all.filter(isFlagship);
    const fault =
      flagships.length > 1
        ? `has ${flagships.length} flagships, and may have one`
        : deckFault(
            cards.map((card) => listings[card].id),
            terms,
          );
    if (fault !== undefined && sound) book.opened.get('decks')?.report('error', `the deck ${quote(name)} ${fault}.`);
    return { name, cards, flagship: flagships[0] ?? NO_CARD };
  });
}
