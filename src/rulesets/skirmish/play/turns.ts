import { STEALTH } from '../../../abilities/keywords.ts';
import { declareAttack, strike } from '../../../abilities/play/damage.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { changeKeywords, expireTemporary } from '../../../abilities/play/layers.ts';
import { drawCard, placeOnBoard } from '../../../abilities/play/movement.ts';
import { isBeaten, overdraw } from '../../../abilities/play/overdraw.ts';
import { refreshPassives } from '../../../abilities/play/passives.ts';
import { enqueue, orderBatch, raise, raiseTime } from '../../../abilities/play/queue.ts';
import { choose, settle } from '../../../abilities/play/resolver.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { playerOf, removeAt } from '../../../abilities/play/table.ts';
import { ASLEEP, BOARD, defenseLeft, GONE, hasKeyword, LASTING, NOBODY, SPELL } from '../../../abilities/play/unit.ts';
import { PLAYED, SUMMONED, TURN_END, TURN_START } from '../../../abilities/triggers.ts';
import { DRAW, type Log, type Move, type Outcome, WIN_FOR } from '../../../core/ruleset.ts';
import { ACTIVATE, ATTACK_WITH, CHOOSE, END_TURN, firstOf, kindOf, PLAY, secondOf, THE_PLAYER } from '../moves.ts';
import { ACTING, DRAWING, ENDING, PASSING, type SkirmishState, STRIKING } from '../state.ts';
import { manaOnTurn, type SkirmishTerms } from '../terms.ts';
import type { Ending, SkirmishEvent } from '../view.ts';
import { findMoves, priceOf } from './options.ts';

/** A turn of more moves than this is a loop that passes through a player. */
const MOST_ACTIONS = 1000;

/** Only a step that costs more than this counts as effort, so a long match on small boards never runs out. */
const CROWDED = 5000;
/** Boards of hundreds that neither win nor shrink would take minutes to reach the turn limit. */
export const MOST_EFFORT = 20_000_000;

/** The turn structure: it carries out a move, and then all that follows until someone must move again. */
export class Turns {
  constructor(
    private readonly terms: SkirmishTerms,
    private readonly scope: Scope,
    private readonly turnLimit: number,
  ) {}

  /** The scope must be open on the state's table, here and below. */
  act(state: SkirmishState, move: Move): void {
    const { scope } = this;
    const { table } = state;
    const kind = kindOf(move);
    state.moves = undefined;
    if (kind === CHOOSE) {
      choose(scope, firstOf(move));
      return;
    }
    if (++state.actions > MOST_ACTIONS / 2) table.suspects ??= [];
    if (kind === PLAY) this.#play(state, firstOf(move));
    else if (kind === ATTACK_WITH) this.#attack(state, firstOf(move), secondOf(move));
    else if (kind === ACTIVATE) {
      const unit = table.sides[table.active].board[firstOf(move)];
      enqueue(scope, scope.cardOf(unit).bindings[secondOf(move)], unit, unit, NOBODY, 0);
    } else state.phase = ENDING;
  }

  #play(state: SkirmishState, slot: number): void {
    const { scope } = this;
    const { table } = scope;
    const hand = table.sides[table.active].hand;
    const unit = hand[slot];
    const monster = (unit.flags & SPELL) === 0;
    removeAt(hand, slot);
    state.playsLeft--;
    playerOf(table, table.active).resource -= priceOf(unit, this.terms);
    if (monster) placeOnBoard(scope, unit, table.active);
    else {
      unit.zone = GONE;
      table.spell = unit;
    }
    refreshPassives(scope);
    if (scope.log) scope.tell('played', unit);
    raise(scope, PLAYED, unit, NOBODY, 0);
    if (monster) raise(scope, SUMMONED, unit, NOBODY, 0);
    orderBatch(scope, 0);
    aftermath(scope);
  }

  #attack(state: SkirmishState, position: number, aim: number): void {
    const { scope } = this;
    const { table } = scope;
    const attacker = table.sides[table.active].board[position];
    const defender =
      aim === THE_PLAYER ? playerOf(table, 1 - table.active) : table.sides[1 - table.active].board[aim - 1];
    attacker.strikes++;
    if (hasKeyword(attacker, STEALTH)) changeKeywords(scope, attacker, 0, STEALTH, LASTING);
    state.attacker = attacker;
    state.defender = defender;
    state.phase = STRIKING;
    declareAttack(scope, attacker, defender);
  }

  /** The blow lands only if the attack's triggers have left both where they were. */
  #strike(state: SkirmishState): void {
    const { scope } = this;
    const { attacker, defender } = state;
    state.attacker = state.defender = NOBODY;
    state.phase = ACTING;
    if (attacker.zone !== BOARD || defender.zone === GONE || attacker.owner === defender.owner) return;
    strike(scope, attacker, defender, this.terms.strikeBack);
    orderBatch(scope, 0);
    aftermath(scope);
  }

  beginTurn(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    const { scope, terms } = this;
    const { table } = scope;
    table.active = table.turn & 1;
    table.turn++;
    for (const unit of table.sides[table.active].board) {
      unit.flags &= ~ASLEEP;
      unit.strikes = 0;
    }
    playerOf(table, table.active).resource = manaOnTurn(terms, table.turn);
    state.playsLeft = terms.playsPerTurn;
    state.actions = 0;
    table.suspects = undefined;
    state.phase = DRAWING;
    refreshPassives(scope);
    log?.push({ type: 'turn', seat: table.active, turn: table.turn });
    raiseTime(scope, TURN_START, table.active);
    aftermath(scope);
  }

  #draw(state: SkirmishState): void {
    const { scope, terms } = this;
    const { table } = scope;
    const deck = table.sides[table.active].deck;
    let left = terms.drawsPerTurn;
    for (; left > 0 && deck.length > 0; left--) drawCard(scope, table.active);
    if (left > 0) overdraw(terms.emptyDeck, scope, table.active, left);
    state.phase = ACTING;
    aftermath(scope);
  }

  /** Whether the active player has anything to decide. Where plays are compulsory, their time passes once none is possible. */
  #hasDecision(state: SkirmishState): boolean {
    const { scope, terms } = this;
    const moves = findMoves(scope, terms, state.playsLeft);
    if (!terms.optionalPlays && kindOf(moves[0]) !== PLAY) state.playsLeft = 0;
    const decides = terms.optionalPlays || moves[0] !== END_TURN;
    if (decides) state.moves = moves;
    if (moves.length > CROWDED) state.effort += moves.length;
    return decides;
  }

  #pass(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    const { scope, terms } = this;
    const { table } = scope;
    if (
      terms.emptyDeck === 'nothing' &&
      table.active === 1 &&
      table.sides[0].deck.length + table.sides[1].deck.length === 0
    ) {
      this.#end(state, DRAW, 'decks empty', log);
    } else if (table.turn >= this.turnLimit) this.#abort(state, [], log);
    else {
      for (let seat = 0; seat < 2 && !terms.damageStays; seat++) {
        for (const unit of table.sides[seat].board) unit.damage = Math.min(0, unit.damage);
      }
      expireTemporary(scope);
      this.beginTurn(state, log);
    }
  }

  /** Runs the match on until a player must move or it is over. */
  advance(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    const { scope } = this;
    const { table } = state;
    const first = playerOf(table, 0);
    const second = playerOf(table, 1);
    while (state.outcome === undefined) {
      if (scope.work > CROWDED) state.effort += scope.work;
      if (!settle(scope)) {
        if (table.aborted !== undefined) this.#abort(state, table.aborted, log);
        return;
      }
      if (isBeaten(first) || isBeaten(second)) this.#defeat(state, log);
      else if (state.phase === STRIKING) this.#strike(state);
      else if (state.phase === DRAWING) this.#draw(state);
      else if (state.phase === PASSING) this.#pass(state, log);
      else if (state.actions > MOST_ACTIONS || state.effort > MOST_EFFORT)
        this.#abort(state, table.suspects ?? [], log);
      else if (state.phase === ACTING && this.#hasDecision(state)) return;
      else {
        state.phase = PASSING;
        log?.push({ type: 'passed', seat: table.active });
        raiseTime(scope, TURN_END, table.active);
      }
    }
  }

  #defeat(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    const { table } = this.scope;
    const [first, second] = [playerOf(table, 0), playerOf(table, 1)];
    const outcome = !isBeaten(first) ? WIN_FOR[0] : isBeaten(second) ? DRAW : WIN_FOR[1];
    this.#end(state, outcome, Math.min(defenseLeft(first), defenseLeft(second)) <= 0 ? 'health' : 'deck', log);
  }

  #abort(state: SkirmishState, loop: string[], log?: Log<SkirmishEvent>): void {
    state.table.aborted = loop;
    this.#end(state, { winners: 0, drawn: true, aborted: loop }, 'aborted', log);
  }

  #end(state: SkirmishState, outcome: Outcome, reason: Ending, log?: Log<SkirmishEvent>): void {
    state.outcome = outcome;
    log?.push({
      type: 'ended',
      winner: outcome.drawn ? null : outcome.winners >> 1,
      reason,
      loop: outcome.aborted ?? [],
    });
  }
}
