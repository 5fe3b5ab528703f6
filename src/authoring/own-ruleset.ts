import { type Position, standIns } from '../bots/lookahead.ts';
import type { Company } from '../core/address.ts';
import type { Card } from '../core/cards.ts';
import { InputError } from '../core/errors.ts';
import { copyRng, forkRng, type Rng, shuffle } from '../core/rng.ts';
import type { CardIndex, Log, Move, Outcome, Policies, Ruleset, Seat, Seats, Setup, Viewer } from '../core/ruleset.ts';
import { DRAW } from '../core/ruleset.ts';
import { bringToTop, plant } from '../core/trial.ts';
import { counted } from '../core/words.ts';
import { deepCopy } from './copy.ts';
import { faultIn } from './guard.ts';
import { ratingBots } from './rating.ts';
import type { Dealer, Rules } from './rules.ts';
import { redactTold, sayEnding, type Told, tellTo } from './telling.ts';

/** A longer match is taken never to end. */
const MOST_MOVES = 10_000;

/** By how the bots find their moves. */
const SLOWNESS = { trying: 1000, rating: 40 };

/** The rules' own state, and what is kept for them. */
interface Held {
  own: unknown;
  moves: number;
  /** By seat. */
  decks: readonly (readonly CardIndex[])[];
}

const asSet = (seats: readonly Seat[]): Seats => seats.reduce((set, seat) => set | (1 << seat), 0);

/** Makes a person's `Rules` a whole `Ruleset`. */
export class OwnRuleset implements Ruleset<Held, unknown, Told, Position> {
  readonly seats: number;
  readonly pool: readonly CardIndex[];
  readonly deckSize = 0;
  readonly slowness: number;
  readonly policies: Policies<Position>;
  readonly help: readonly string[] | undefined;
  readonly #everyCopy: readonly CardIndex[];

  constructor(
    private readonly id: string,
    private readonly rules: Rules<unknown, unknown>,
    private readonly cards: readonly Card[],
    private readonly company: Company,
  ) {
    this.seats = rules.seats;
    this.help = rules.help;
    this.slowness = rules.rate === undefined ? SLOWNESS.trying : SLOWNESS.rating;
    this.pool = cards.flatMap(({ copies }, card) => (copies > 0 ? card : []));
    this.#everyCopy = cards.flatMap(({ copies }, card) => Array<CardIndex>(copies).fill(card));
    // Each seat has a turn within the horizon. Where a turn is one move, so does the bot again.
    const horizon = rules.turns === undefined ? 2 * rules.seats + 1 : rules.seats;
    const { rate } = rules;
    this.policies = rate
      ? ratingBots(id, this, (state, seat, move) => rate((state as Held).own, seat, move))
      : standIns(this, rules.lead === undefined ? undefined : horizon);
    for (const name of ['easy', 'medium', 'hard'] as const) {
      const bot = rules.bots?.[name];
      if (bot) this.policies[name] = ({ state, seat }, moves, rng) => bot(this.view(state as Held, seat), moves, rng);
    }
    if (rules.bots?.hard) this.policies.quick = undefined;
  }

  start({ trial }: Setup, given: Rng, log?: Log<Told>, reuse?: Held): Held {
    const rng = copyRng(given);
    const decks: CardIndex[][] = [];
    const deck: Dealer['deck'] = (seat, cards = this.#everyCopy) => {
      if (!Number.isInteger(seat)) throw new InputError('deck(seat, cards) needs the seat that the deck is for.');
      const dealt = shuffle(rng, [...cards]);
      if (seat === trial?.seat && decks[seat] === undefined) plant(dealt, trial, rng);
      decks[seat] ??= [...dealt];
      return dealt;
    };
    const deal: Dealer['deal'] = (size, cards = this.#everyCopy) => {
      const { seats } = this;
      if (!Number.isInteger(size) || size < 1 || size * seats > cards.length)
        throw new InputError(`${counted(cards.length, 'card')} cannot be dealt as ${seats} hands of ${size}.`);
      const rest = shuffle(rng, [...cards]);
      if (trial !== undefined && decks.length === 0) bringToTop(rest, trial, rng);
      const hands = Array<CardIndex[]>(seats);
      for (let dealt = 0; dealt < seats; dealt++) {
        const seat = ((trial?.seat ?? 0) + dealt) % seats;
        hands[seat] = rest.splice(-size);
        decks[seat] ??= [...hands[seat]];
      }
      return { hands, rest };
    };
    const own = this.rules.start({ rng, deck, deal }, tellTo(log, this.seats));
    if (trial !== undefined && decks[trial.seat] === undefined)
      throw faultIn(
        this.id,
        `must call deck(${trial.seat}) in "start", or deal(size) for a shared pack, to have cards measured in that seat.`,
      );
    return Object.assign(reuse ?? {}, { own, moves: 0, decks });
  }

  waiting({ own }: Held): Seats {
    if (this.rules.winners(own) !== undefined) return 0;
    return this.rules.waiting === undefined ? 1 : asSet(this.rules.waiting(own));
  }

  moves({ own }: Held, seat: Seat): readonly Move[] {
    return this.rules.moves(own, seat);
  }

  apply(state: Held, seat: Seat, move: Move, log?: Log<Told>): void {
    if (++state.moves > MOST_MOVES) {
      const advice = 'Have "winners" end every match, with "draw" after some number of turns if need be.';
      throw faultIn(this.id, `has not ended a match after ${counted(MOST_MOVES, 'move')}. ${advice}`);
    }
    const tell = tellTo(log, this.seats);
    this.rules.apply(state.own, seat, move, tell);
    const winners = log && this.rules.winners(state.own);
    if (winners !== undefined) tell((viewer) => sayEnding(winners, viewer, this.company));
  }

  outcome({ own }: Held): Outcome | undefined {
    const winners = this.rules.winners(own);
    return winners === 'draw' ? DRAW : winners && { winners: asSet(winners), drawn: false };
  }

  turns({ own, moves }: Held): number {
    return this.rules.turns?.(own) ?? moves;
  }

  lead({ own }: Held, seat: Seat): number {
    return this.rules.lead?.(own, seat) ?? 0;
  }

  clone({ own, moves, decks }: Held): Held {
    return { own: this.rules.clone ? this.rules.clone(own) : this.#copy(own), moves, decks };
  }

  #copy(own: unknown): unknown {
    try {
      return deepCopy(own);
    } catch {
      throw faultIn(this.id, 'has a state that cannot be copied. Keep functions out of it.');
    }
  }

  view({ own }: Held, viewer: Viewer): unknown {
    return this.rules.view(own, viewer);
  }

  sample(view: unknown, rng: Rng): Held {
    return { own: this.rules.sample(view, forkRng(rng)), moves: 0, decks: [] };
  }

  sight(state: Held, seat: Seat): Position {
    return { state, seat };
  }

  readonly redact = redactTold;

  describe({ sentences }: Told): string {
    return sentences[0];
  }

  label(view: unknown, move: Move): string {
    return this.rules.label(view, move);
  }

  show(view: unknown): readonly string[] {
    return this.rules.show?.(view) ?? [];
  }

  dealt({ decks }: Held, seat: Seat): readonly CardIndex[] {
    return decks[seat] ?? [];
  }

  unveiled({ type, sentences }: Told, viewer: Viewer): readonly string[] {
    const sentence = type === 'told' ? sentences[viewer === 'spectator' ? 0 : viewer + 1] : '';
    return this.cards.flatMap(({ name }) => (sentence.includes(name) ? name : []));
  }

  cardsPlayed({ card }: Told): readonly CardIndex[] {
    return card === undefined ? [] : [card];
  }
}
