import type { Card } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { quote } from '../../core/words.ts';
import { Gains, sureZ, verdictOf } from './gains.ts';
import { playSpans, type Venue } from './rounds.ts';
import type { Span } from './trials.ts';
import type { CardEdit, Comparison } from './types.ts';

interface Shared {
  readonly oldCard: CardIndex;
  readonly before: Gains;
  readonly change: Gains;
}

function editsOf(old: Card, card: Card): CardEdit[] {
  const [from, to] = [old, card].map(
    ({ stats, copies, text }) => new Map(Object.entries<string | number>({ ...stats, copies, text })),
  );
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((column) => from.get(column) !== to.get(column))
    .map((column) => ({ id: card.id, column, from: from.get(column) ?? null, to: to.get(column) ?? null }));
}

/** Replays each pair in an old version of the game, for the cards that both versions deal. */
export class Against {
  /** By the card's place in the new game. */
  readonly shared = new Map<CardIndex, Shared>();
  readonly #lists: Omit<Comparison, 'cards'>;

  constructor(
    private readonly game: Game,
    readonly old: Game,
    mode: string,
  ) {
    if (old.ruleset !== game.ruleset)
      throw new InputError(`A ${game.ruleset} game cannot be compared with a ${old.ruleset} game.`);
    if (!old.modes.some(({ id }) => id === mode))
      throw new InputError(`The old game has no mode ${quote(mode)}. Choose a mode that both games have.`);
    const unmatched = new Map(modeOf(old, mode).ruleset.pool.map((card) => [old.cards[card].id, card]));
    const added: string[] = [];
    for (const card of modeOf(game, mode).ruleset.pool) {
      const { id } = game.cards[card];
      const oldCard = unmatched.get(id);
      if (oldCard === undefined) added.push(id);
      else this.shared.set(card, { oldCard, before: new Gains(), change: new Gains() });
      unmatched.delete(id);
    }
    // A token is not measured, but an edit to it moves the cards that make it.
    const oldCards = new Map(old.cards.map((card) => [card.id, card]));
    const edited = game.cards.flatMap((card, at) => {
      const before = oldCards.get(card.id);
      return before !== undefined && (this.shared.has(at) || card.copies === 0) ? editsOf(before, card) : [];
    });
    this.#lists = { title: old.title, added, removed: [...unmatched.keys()], edited };
  }

  /** Plays the spans in both games, and gives the new game's gains. */
  async play(venue: Venue, oldVenue: Venue, spans: readonly Span[]): Promise<number[][]> {
    const twins = spans.flatMap((span, at) => {
      const shared = this.shared.get(span.card);
      return shared === undefined ? [] : [{ at, shared, span: { ...span, card: shared.oldCard } }];
    });
    const oldSpans = twins.map(({ span }) => span);
    const [now, before] = await Promise.all([playSpans(venue, spans), playSpans(oldVenue, oldSpans)]);
    for (const [place, { at, shared }] of twins.entries()) {
      shared.before.add(before[place]);
      shared.change.add(now[at].map((gain, pair) => gain - before[place][pair]));
    }
    return now;
  }

  /** `zOf` gives the width of each card's interval, and `looks` is how often a card may have been judged. */
  result(zOf: (card: CardIndex) => number, looks: number): Comparison {
    const z = sureZ(this.shared.size * looks);
    const cards = [...this.shared].map(([card, { before, change }]) => {
      const { id, title: name } = this.game.cards[card];
      const { impact, low, high } = change.estimate(zOf(card));
      const sure = verdictOf(change.estimate(z), 0) !== 'ok';
      return { id, name, before: before.mean, change: impact, low, high, sure };
    });
    return { ...this.#lists, cards: cards.sort((a, b) => b.change - a.change) };
  }
}
