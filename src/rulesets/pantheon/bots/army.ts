import type { Side } from '../../../abilities/play/table.ts';
import { ASIDE, GONE, SPELL, type Unit } from '../../../abilities/play/unit.ts';
import { SOLD } from '../../../abilities/triggers.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { COPIES_TO_MERGE, canMerge, copiesHeld } from '../play/merging.ts';
import { NO_ENEMY, stopsAhead } from '../state.ts';
import type { Judge } from './judge.ts';
import type { PantheonSight, Style } from './style.ts';

/** What a second copy adds to a card's worth, as a share of it. */
const PAIR = 0.4;
/** What the card that a merge offers is worth, for each tier of the shop. */
const REWARD = 4;

/** One look at the player's cards, in one style of play. It holds until the judge looks again. */
export class Army {
  readonly side: Side;
  /** The place of the card that the army would miss least, or -1 if it is empty; and what that card is worth. */
  readonly weakest: number = -1;
  readonly least: number = 0;
  readonly full: boolean;
  readonly #judge: Judge;
  /** As a bit. */
  #mythology = 0;

  constructor(
    private readonly sight: PantheonSight,
    private readonly style: Style,
  ) {
    const { game, state, judge } = sight;
    const { route, path } = state;
    const enemy =
      state.enemy === NO_ENEMY
        ? game.enemies.at(route[path.length][stopsAhead(state)[0]].encounter, path.length + 1)
        : state.enemy;
    this.#judge = judge;
    this.side = judge.look(state, enemy);
    const { board } = this.side;
    this.full = board.length >= game.content.terms.armyLimit;
    if (style.loyalty > 0) this.#findMythology();
    for (let at = 0; this.full && at < board.length; at++) {
      const worth = this.keeping(board[at]);
      if (at > 0 && worth >= this.least) continue;
      this.weakest = at;
      this.least = worth;
    }
  }

  /** The one with the most cards in the army, the higher tiers counting for more. */
  #findMythology(): void {
    const { listings } = this.sight.game.content;
    const { board } = this.side;
    let most = 0;
    for (const { card } of board) {
      const bit = listings[card].mythologies & -listings[card].mythologies;
      let weight = 0;
      for (const other of board) if (listings[other.card].mythologies & bit) weight += 1 + other.cost;
      if (weight <= most) continue;
      most = weight;
      this.#mythology = bit;
    }
  }

  #standing(unit: Unit): number {
    const { insight, loyalty } = this.style;
    const worth = this.#judge.body(unit) + (insight > 0 ? insight * this.#judge.abilities(unit) : 0);
    return this.sight.game.content.listings[unit.card].mythologies & this.#mythology ? worth * (1 + loyalty) : worth;
  }

  /** How many copies of the card the player has, if the style cares and it could merge with them. */
  copies(unit: Unit): number {
    return this.style.collects && canMerge(this.#judge.scope, unit) ? copiesHeld(this.side, unit.card) : 0;
  }

  /** What selling a card of the army would lose. */
  keeping(unit: Unit): number {
    const worth = this.#standing(unit) * (this.copies(unit) > 1 ? 1 + PAIR : 1);
    return worth - this.style.insight * this.#judge.once(unit, 1 << SOLD);
  }

  /** What the army gains if a card from elsewhere is played, in place of the weakest if need be. */
  gain(unit: Unit): number {
    const judge = this.#judge;
    const { zone } = unit;
    const copies = this.copies(unit) + (this.side.hand.includes(unit) ? 0 : 1);
    judge.suppose(unit, (this.side.board.length + 1) >> 1);
    const arrival = judge.once(unit);
    const worth = unit.flags & SPELL ? 0 : this.#standing(unit);
    judge.withdraw(unit, zone);
    if (unit.flags & SPELL) return arrival;
    if (copies >= COPIES_TO_MERGE) return worth + 2 * arrival + REWARD * (this.side.player.cost + 1);
    return worth * (copies > 1 ? 1 + PAIR : 1) + this.style.insight * arrival - this.least;
  }

  /** What a card or relic that is on offer would bring. */
  offered(card: CardIndex): number {
    const judge = this.#judge;
    if (!this.sight.game.content.listings[card].relic) return this.gain(judge.scope.make(card, 0, GONE));
    const relic = judge.scope.make(card, 0, ASIDE);
    return this.style.insight * (judge.abilities(relic) + judge.once(relic));
  }
}
