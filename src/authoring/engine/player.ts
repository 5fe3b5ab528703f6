import { STEALTH } from '../../abilities/keywords.ts';
import type { TableEvent } from '../../abilities/perspective/events.ts';
import { damage, declareAttack, strike } from '../../abilities/play/damage.ts';
import { aftermath } from '../../abilities/play/deaths.ts';
import { changeKeywords, expireTemporary } from '../../abilities/play/layers.ts';
import { boardHasRoom, bury, placeAside, placeOnBoard, takeAway } from '../../abilities/play/movement.ts';
import { refreshPassives } from '../../abilities/play/passives.ts';
import { enqueue, orderBatch, raise, raiseTime } from '../../abilities/play/queue.ts';
import { choose, settle } from '../../abilities/play/resolver.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { opponentOf, removeAt, type Table } from '../../abilities/play/table.ts';
import {
  ASLEEP,
  BOARD,
  defenseLeft,
  GONE,
  hasKeyword,
  LASTING,
  NOBODY,
  OUT,
  saturate,
  TOKEN,
  type Unit,
} from '../../abilities/play/unit.ts';
import { PLAYED, SUMMONED, TURN_END, TURN_START } from '../../abilities/triggers.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Log, Move, Seat } from '../../core/ruleset.ts';
import { quote, series } from '../../core/words.ts';
import { ATTACK_WITH, CHOOSE, firstOf, kindOf, PLAY, secondOf, THE_PLAYER } from '../../rulesets/skirmish/moves.ts';
import { drawCards, setCounter } from './effects.ts';
import { Standing, type Workings } from './standing.ts';
import { placeOfCounter } from './vocabulary.ts';

/** Among more than two, the fallen leave with their cards, and whoever faced one faces the next who stands. */
function removeFallen(scope: Scope): void {
  const { sides } = scope.table;
  for (const { player, board, aside } of sides) {
    if (player.flags & OUT || defenseLeft(player) > 0) continue;
    player.flags |= OUT;
    for (const unit of [...board, ...aside]) takeAway(scope, unit);
    refreshPassives(scope);
  }
  for (const { player } of sides) {
    for (let step = 1; step < sides.length && sides[player.gap].player.flags & OUT; step++)
      player.gap = (player.owner + step) % sides.length;
  }
}

/** One side of a table. Each action resolves every ability that it sets off before it returns, unless it leaves them `choosing`. */
export class Player extends Standing {
  readonly #log: Log<TableEvent> | undefined;

  constructor(workings: Workings, table: Table, seat: Seat, log: Log<TableEvent> | undefined) {
    super(workings, table, seat);
    this.#log = log;
  }

  get energy(): number {
    return this.side.player.resource;
  }

  set energy(energy: number) {
    this.side.player.resource = Math.max(0, saturate(energy));
  }

  /** Whom this player attacks, and whom their cards mean by `enemy`. At first, the next seat. */
  get rival(): Seat {
    return opponentOf(this.table, this.seat);
  }

  set rival(seat: Seat) {
    if (seat === this.seat || this.table.sides[seat] === undefined)
      throw new InputError(`Player ${this.seat}'s rival must be another seat of the table, not ${seat}.`);
    this.side.player.gap = seat;
  }

  /** A counter stops at 0. */
  set(counter: string, value: number): void {
    setCounter(this.side.player, placeOfCounter(this.workings.vocabulary, counter), value);
  }

  /** Carries out one of the `actions`, paying for it. */
  act(action: Move): void {
    // Bots try a great many moves, so each is looked up only in a match that someone watches.
    if (!(action > 0) || (this.#log !== undefined && !this.actions().includes(action)))
      throw new InputError(`${action} is not one of this player's actions().`);
    const [kind, first] = [kindOf(action), firstOf(action)];
    const scope = kind === CHOOSE ? this.workings.scope.open(this.table, this.#log) : this.#begin();
    const { hand, board } = this.side;
    this.table.active = this.seat;
    if (kind !== CHOOSE) this.side.player.strikes++;
    if (kind === CHOOSE) choose(scope, first);
    else if (kind === ATTACK_WITH) this.#attack(scope, board[first], secondOf(action));
    else if (kind === PLAY) {
      const unit = hand[first];
      this.energy -= unit.cost;
      removeAt(hand, first);
      this.#play(scope, unit);
    } else enqueue(scope, scope.cardOf(board[first]).bindings[secondOf(action)], board[first], board[first], NOBODY, 0);
    this.#settle(scope);
  }

  /** Plays a card from nowhere, for nothing, and makes any choice as a bot would. It goes to no discard pile. */
  cast(card: CardIndex): void {
    const scope = this.#begin();
    if (scope.cards[card] === undefined) throw new InputError(`There is no card ${card} to cast.`);
    if (scope.cards[card].type === 'monster' && !boardHasRoom(scope, this.seat)) return;
    const unit = scope.make(card, this.seat, GONE);
    unit.flags |= TOKEN;
    this.#play(scope, unit);
    this.#settle(scope);
    while (this.choosing)
      this.act(this.actions().reduce((best, option) => (this.worth(option) > this.worth(best) ? option : best)));
  }

  draw(count: number = 1): void {
    this.#do((scope) => drawCards(scope, this.seat, count, this.workings.vocabulary.reshuffle !== false));
  }

  discardHand(): void {
    this.#do((scope) => {
      for (const unit of [...this.side.hand]) if (takeAway(scope, unit)) bury(scope, unit);
    });
  }

  /** Damage from the rules themselves. */
  hurt(amount: number): void {
    if (amount > 0) this.#do((scope) => damage(scope, NOBODY, this.side.player, saturate(amount)));
  }

  /** Readies this player's monsters, and sets off their `turn start` abilities. */
  startTurn(): void {
    this.table.active = this.seat;
    this.table.turn++;
    this.side.player.strikes = 0;
    for (const unit of this.side.board) {
      unit.flags &= ~ASLEEP;
      unit.strikes = 0;
    }
    this.#do((scope) => raiseTime(scope, TURN_START, this.seat));
  }

  /** Sets off their `turn end` abilities, and ends changes that were for `this turn`. */
  endTurn(): void {
    this.#do((scope) => raiseTime(scope, TURN_END, this.seat));
    this.#do(expireTemporary);
  }

  #begin(): Scope {
    if (this.table.choice !== undefined)
      throw new InputError('A card is waiting for a choice. While a player is choosing, offer only their actions().');
    return this.workings.scope.open(this.table, this.#log);
  }

  #do(action: (scope: Scope) => unknown): void {
    const scope = this.#begin();
    action(scope);
    this.#settle(scope);
  }

  #play(scope: Scope, unit: Unit): void {
    const { type } = scope.cardOf(unit);
    if (type === 'monster') placeOnBoard(scope, unit, this.seat);
    else if (type === 'fixture') placeAside(scope, unit, this.seat);
    else {
      unit.zone = GONE;
      this.table.spell = unit;
    }
    refreshPassives(scope);
    if (scope.log) scope.tell('played', unit);
    raise(scope, PLAYED, unit, NOBODY, 0);
    if (type === 'monster') raise(scope, SUMMONED, unit, NOBODY, 0);
    orderBatch(scope, 0);
  }

  /** The blow lands only if the attack's triggers have left both where they were. */
  #attack(scope: Scope, attacker: Unit, aim: number): void {
    const { player, board } = this.table.sides[this.rival];
    const defender = aim === THE_PLAYER ? player : board[aim - 1];
    attacker.strikes++;
    if (hasKeyword(attacker, STEALTH)) changeKeywords(scope, attacker, 0, STEALTH, LASTING);
    declareAttack(scope, attacker, defender);
    this.#settle(scope);
    if (attacker.zone !== BOARD || defender.zone === GONE || attacker.owner === defender.owner) return;
    strike(scope, attacker, defender, this.workings.terms.strikeBack);
    orderBatch(scope, 0);
  }

  #settle(scope: Scope): void {
    aftermath(scope);
    if (settle(scope) && this.table.sides.length > 2) removeFallen(scope);
    const { aborted } = this.table;
    if (aborted !== undefined) throw new InputError(`The abilities ${series(aborted.map(quote))} never stop.`);
  }
}
