import type { TableEvent } from '../../abilities/perspective/events.ts';
import { amountsFor } from '../../abilities/play/amounts.ts';
import { damage } from '../../abilities/play/damage.ts';
import { aftermath } from '../../abilities/play/deaths.ts';
import { expireTemporary } from '../../abilities/play/layers.ts';
import { bury, placeAside, takeAway } from '../../abilities/play/movement.ts';
import { orderBatch, raise, raiseTime } from '../../abilities/play/queue.ts';
import { choose, mayRun, settle } from '../../abilities/play/resolver.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { cardIn, type Side, type Table } from '../../abilities/play/table.ts';
import { defenseLeft, GONE, NOBODY, saturate, TOKEN, type Unit } from '../../abilities/play/unit.ts';
import { PLAYED, TURN_END, TURN_START } from '../../abilities/triggers.ts';
import { rateChoice } from '../../abilities/worth/appraise.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Log, Seat } from '../../core/ruleset.ts';
import { quote, series } from '../../core/words.ts';
import { aimsAt, boosted, counterOf, drawCards, placeOfCounter, setCounter, type Vocabulary } from './vocabulary.ts';

/** What the players of one game share. Looking has a scope of its own, so that a view in mid-move disturbs nothing. */
export interface Workings {
  readonly scope: Scope;
  readonly onlooker: Scope;
  readonly vocabulary: Vocabulary;
  /** The place of the counter that adds to hits, or -1. */
  readonly bonus: number;
}

/** One side of a table. Each action resolves every ability that it sets off before it returns, unless one `asks`. */
export class Player {
  readonly #workings: Workings;
  readonly #table: Table;
  readonly #seat: Seat;
  readonly #side: Side;
  readonly #log: Log<TableEvent> | undefined;

  constructor(workings: Workings, table: Table, seat: Seat, log: Log<TableEvent> | undefined) {
    this.#workings = workings;
    this.#table = table;
    this.#seat = seat;
    this.#side = table.sides[seat];
    this.#log = log;
  }

  get health(): number {
    return Math.max(0, defenseLeft(this.#side.player));
  }

  get energy(): number {
    return this.#side.player.resource;
  }

  set energy(energy: number) {
    this.#side.player.resource = Math.max(0, saturate(energy));
  }

  get hand(): CardIndex[] {
    return this.#side.hand.map(cardIn);
  }

  get fixtures(): CardIndex[] {
    return this.#side.aside.map(cardIn);
  }

  get(counter: string): number {
    return counterOf(this.#side.player, placeOfCounter(this.#workings.vocabulary, counter));
  }

  /** A counter stops at 0. */
  set(counter: string, value: number): void {
    setCounter(this.#side.player, placeOfCounter(this.#workings.vocabulary, counter), value);
  }

  /** The places in the hand of the cards that can be paid for: of several alike, the first. */
  playable(): number[] {
    const { hand, player } = this.#side;
    const places: number[] = [];
    for (let place = 0; place < hand.length; place++) {
      const { card, cost } = hand[place];
      if (cost <= player.resource && !places.some((at) => hand[at].card === card && hand[at].cost === cost))
        places.push(place);
    }
    return places;
  }

  /** While the card just played asks this player to pick a card: the options to give `choose`. Nothing else may be done. */
  asks(): number[] | undefined {
    const { choice } = this.#table;
    return choice?.seat === this.#seat ? [...choice.options.keys()] : undefined;
  }

  /** The damage that playing this card would deal the opponent as things stand, before any shield. */
  threat(card: CardIndex): number {
    const { onlooker, bonus } = this.#workings;
    const scope = onlooker.open(this.#table);
    const origin = { ...scope.catalogue.printed[card], owner: this.#seat };
    let total = 0;
    for (const binding of scope.cards[card].bindings) {
      const { ability } = binding;
      if (ability.effectWord !== 'damage' || ability.moment !== PLAYED || aimsAt(ability.aim, true)) continue;
      scope.enter(binding, origin, origin, NOBODY, 0);
      const [hit = 0] =
        (mayRun(scope, binding) && amountsFor(scope, ability, this.#table.sides[1 - this.#seat].player)) || [];
      total += boosted(this.#side.player, bonus, hit) * (ability.modifiers.repeat?.read(scope) ?? 1);
    }
    return total;
  }

  /** Pays for the card at that place in the hand, and plays it. */
  play(place: number): void {
    const scope = this.#begin();
    const unit = this.#side.hand[place];
    if (unit === undefined || unit.cost > this.energy)
      throw new InputError(`No card can be played from place ${place}.`);
    this.energy -= unit.cost;
    takeAway(scope, unit);
    this.#resolve(scope, unit);
  }

  /** Plays a card from nowhere, for nothing, and makes any choice as a bot would. It goes to no discard pile. */
  cast(card: CardIndex): void {
    const scope = this.#begin();
    const unit = scope.make(card, this.#seat, GONE);
    unit.flags |= TOKEN;
    this.#resolve(scope, unit);
    for (let options = this.asks(); options !== undefined; options = this.asks()) {
      const worths = options.map((option) => rateChoice(this.#workings.onlooker.open(this.#table), option));
      this.choose(worths.indexOf(Math.max(...worths)));
    }
  }

  choose(option: number): void {
    if (!this.asks()?.includes(option)) throw new InputError(`There is no option ${option} to choose.`);
    const scope = this.#workings.scope.open(this.#table, this.#log);
    choose(scope, option);
    this.#settle(scope);
  }

  /** When the deck runs out, the discard pile is shuffled into a new one. */
  draw(count: number): void {
    this.#act((scope) => drawCards(scope, this.#seat, count));
  }

  discardHand(): void {
    this.#act((scope) => {
      for (const unit of [...this.#side.hand]) if (takeAway(scope, unit)) bury(scope, unit);
    });
  }

  /** Damage from the rules themselves. */
  hurt(amount: number): void {
    this.#act((scope) => damage(scope, NOBODY, this.#side.player, saturate(amount)));
  }

  /** Sets off this player's `turn start` abilities. */
  startTurn(): void {
    this.#table.active = this.#seat;
    this.#table.turn++;
    this.#act((scope) => raiseTime(scope, TURN_START, this.#seat));
  }

  /** Sets off their `turn end` abilities, and ends changes that were for `this turn`. */
  endTurn(): void {
    this.#act((scope) => raiseTime(scope, TURN_END, this.#seat));
    this.#act(expireTemporary);
  }

  #begin(): Scope {
    if (this.#table.choice !== undefined)
      throw new InputError('A card is waiting for a choice. Offer asks() as the moves, and call choose() first.');
    return this.#workings.scope.open(this.#table, this.#log);
  }

  #act(action: (scope: Scope) => unknown): void {
    const scope = this.#begin();
    action(scope);
    this.#settle(scope);
  }

  #resolve(scope: Scope, unit: Unit): void {
    if (scope.cardOf(unit).type === 'fixture') placeAside(scope, unit, this.#seat);
    else this.#table.spell = unit;
    if (scope.log) scope.tell('played', unit);
    raise(scope, PLAYED, unit, NOBODY, 0);
    orderBatch(scope, 0);
    this.#settle(scope);
  }

  #settle(scope: Scope): void {
    aftermath(scope);
    while (!settle(scope) && this.#table.choice?.options.length === 0) choose(scope, 0);
    const { aborted } = this.#table;
    if (aborted !== undefined) throw new InputError(`The abilities ${series(aborted.map(quote))} never stop.`);
  }
}
