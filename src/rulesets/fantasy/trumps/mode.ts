import type { Mode } from '../../../core/game.ts';
import type { Book } from '../../../core/reading/book.ts';
import { counted, series } from '../../../core/words.ts';
import type { FantasyFacts } from '../content.ts';
import type { Pack } from './pack.ts';
import { Trumps, type TrumpsTerms } from './trumps.ts';

export const RULES = ['duel', 'trumps'] as const;
export type Rule = (typeof RULES)[number];

const LARGEST_PACK = 100_000;

export interface RuleChoice {
  /** The Trumps mode when `rule` asks for it and the book has no error; else empty. It comes before any duel. */
  readonly modes: readonly Mode[];
  /** Whether duels can be played with these stats. */
  readonly duels: boolean;
  /** The cards, scored for Trumps if that is the rule. */
  readonly cards: FantasyFacts['cards'];
}

/** Stats have scales of their own, so a score is the percentage of the pack beaten on an average stat; a tie is half. */
function scored(cards: FantasyFacts['cards'], pack: Pack): FantasyFacts['cards'] {
  return cards.map((card, at) => {
    let margin = 0;
    for (let stat = 0; stat < pack.stats; stat++) margin += pack.margin(at, stat);
    return { ...card, score: 50 + (50 * margin) / (pack.stats * (pack.copies.length - 1)) };
  });
}

/** Reads the settings `rule` and `round limit`. */
export function readRule(
  book: Book,
  facts: Omit<FantasyFacts, 'environments'>,
  places: Omit<TrumpsTerms, 'roundLimit'>,
): RuleChoice {
  const setting = book.setting('rule');
  const limit = book.setting('round limit');
  const rule = setting.word(RULES, setting.text === '' ? 'duel' : undefined);
  const roundLimit = limit.number(40, { min: 1, max: 1000 });
  const lower = facts.stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const duels = lower.length === 0;
  const size = places.pool.reduce((sum, card) => sum + facts.cards[card].copies, 0);

  if (rule === 'duel' && !duels) {
    const why = `a duel compares one stat with another, so lower cannot be better for ${series(lower)}.`;
    book.setting('lower is better').error(`${why} Set "rule" to trumps, or clear this setting.`);
  }
  if (rule === 'duel' && limit.text !== '') limit.warn('only the trumps rule has a round limit. A duel has "rounds".');
  if (rule === 'trumps' && (size < 2 || size > LARGEST_PACK)) {
    const range = `from 2 to ${counted(LARGEST_PACK, 'card')}`;
    setting.error(`Trumps needs ${range}, counting copies, and this pack has ${counted(size, 'card')}.`);
  }
  if (rule !== 'trumps' || book.failed) return { modes: [], duels, cards: facts.cards };
  const summary = `Call a stat on your top card. Take every card, or hold the most after ${counted(roundLimit, 'round')}.`;
  const ruleset = new Trumps(facts, { ...places, roundLimit });
  return {
    modes: [{ id: 'trumps', name: 'Trumps', summary, ruleset }],
    duels,
    cards: scored(facts.cards, ruleset.pack),
  };
}
