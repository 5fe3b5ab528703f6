import { below, pick, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Move, Seat } from '../../../core/ruleset.ts';
import type { Pack } from './pack.ts';
import { type Stack, type TrumpsState, topOf } from './state.ts';

/** One seat's window on a match: its top card, and what a player who remembers every round can work out. */
export class TrumpsSight {
  readonly #pack: Pack;
  readonly #state: TrumpsState;
  readonly #seat: Seat;

  constructor(pack: Pack, state: TrumpsState, seat: Seat) {
    this.#pack = pack;
    this.#state = state;
    this.#seat = seat;
  }

  #top(): CardIndex {
    return topOf(this.#state.players[this.#seat].pile);
  }

  /** How near the top card's value is to the best in the pack, from 0 to 1. */
  standing(stat: number): number {
    return this.#pack.standing(this.#top(), stat);
  }

  /** Among the cards that the opponent could turn up: those that the top card beats, less those that beat it. */
  margin(stat: number): number {
    const { players, pot, round } = this.#state;
    // Once the dealt piles have run out, everyone has seen which cards went into the shuffle.
    if (round >= this.#pack.each) return this.#against(players[1 - this.#seat].pile, stat);
    const seen = this.#against(players[0].won, stat) + this.#against(players[1].won, stat) + this.#against(pot, stat);
    return this.#pack.margin(this.#top(), stat) - seen;
  }

  #against({ cards, size }: Stack, stat: number): number {
    const top = this.#top();
    let sum = 0;
    for (let at = 0; at < size; at++) sum += this.#pack.compare(top, cards[at], stat);
    return sum;
  }
}

/** Glances at two stats, and calls the one that looks better. */
function easy(sight: TrumpsSight, moves: readonly Move[], rng: Rng): Move {
  const one = pick(rng, moves);
  const other = pick(rng, moves);
  return sight.standing(other) > sight.standing(one) ? other : one;
}

/** The stat nearest to the best in the pack, but one time in four only a glance. */
function medium(sight: TrumpsSight, moves: readonly Move[], rng: Rng): Move {
  if (below(rng, 4) === 0) return easy(sight, moves, rng);
  let best = 0;
  for (let stat = 1; stat < moves.length; stat++) if (sight.standing(stat) > sight.standing(best)) best = stat;
  return best;
}

/** The stat likeliest to win against the cards not ruled out, counting a tie as half a win. */
function hard(sight: TrumpsSight, moves: readonly Move[]): Move {
  let best = 0;
  let widest = sight.margin(0);
  for (let stat = 1; stat < moves.length; stat++) {
    const margin = sight.margin(stat);
    if (margin <= widest) continue;
    best = stat;
    widest = margin;
  }
  return best;
}

export const TRUMPS_POLICIES = { easy, medium, hard };
