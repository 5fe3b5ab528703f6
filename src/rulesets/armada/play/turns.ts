import { declareAttack } from '../../../abilities/play/damage.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { expireTemporary } from '../../../abilities/play/layers.ts';
import { isBeaten } from '../../../abilities/play/overdraw.ts';
import { enqueue, raiseTime } from '../../../abilities/play/queue.ts';
import { choose, settle } from '../../../abilities/play/resolver.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { cardInSlot, slotOf } from '../../../abilities/play/slots.ts';
import { opponentOf, playerOf, removeAt } from '../../../abilities/play/table.ts';
import { defenseLeft, HAND, isNobody, NOBODY } from '../../../abilities/play/unit.ts';
import { attacksLeft } from '../../../abilities/play/usable.ts';
import { TURN_END } from '../../../abilities/triggers.ts';
import { hasSeat, type Move, type Seat, type Seats } from '../../../core/ruleset.ts';
import { ACTIVATE, CHOOSE, FACE, firstOf, kindOf, LAUNCH, PLAY, secondOf } from '../moves.ts';
import { type ArmadaState, ATTACKING, DRAWING, ENDING, MAIN, UPKEEP } from '../state.ts';
import type { ArmadaTerms } from '../terms.ts';
import { baseOf, DOCKED, environmentOn, FLAGSHIP_CARD, faceNextEnemy, isOut, MERCENARY } from './base.ts';
import { eliminate } from './leaving.ts';
import { type Tariff, unitAt } from './options.ts';
import { type ArmadaLog, draw, land, placeEnvironment, play, upkeep } from './steps.ts';

/** A turn of more moves and attacks than this is a loop that passes through a player. */
const MOST_ACTIONS = 1000;
/** Turns allowed for each seat beyond those it takes to draw the largest deck. */
const SPARE_TURNS = 200;

/** The turn structure: it carries out a move, and then all that follows until someone must move again. */
export class Turns {
  constructor(
    private readonly terms: ArmadaTerms,
    private readonly tariff: Tariff,
    private readonly scope: Scope,
    /** By card: who brought it, for each mercenary of the match. */
    private readonly mercenaries: ReadonlyMap<number, Seat>,
  ) {}

  /** The scope must be open on the state's table, here and below. */
  act(state: ArmadaState, move: Move, log: ArmadaLog): void {
    const { scope } = this;
    const { table } = state;
    const { hand, player } = table.sides[table.active];
    const kind = kindOf(move);
    const first = firstOf(move);
    if (kind !== CHOOSE && ++state.actions > MOST_ACTIONS / 2) table.suspects ??= [];
    if (kind === CHOOSE) choose(scope, first);
    else if (kind === PLAY || kind === LAUNCH) {
      const unit = kind === PLAY ? hand[first] : scope.make(baseOf(player)[FLAGSHIP_CARD], table.active, HAND);
      if (kind === PLAY) removeAt(hand, first);
      else baseOf(player)[DOCKED] = 0;
      play(scope, unit, secondOf(move), this.tariff.needs[unit.card]);
    } else if (kind === ACTIVATE) {
      const unit = unitAt(table, first);
      enqueue(scope, scope.cardOf(unit).bindings[secondOf(move)], unit, unit, NOBODY, 0);
    } else if (kind === FACE) {
      player.gap = first;
      state.turnings++;
      aftermath(scope);
      log?.push({ type: 'faced', seat: table.active, enemy: first });
    } else {
      state.phase = ATTACKING;
      log?.push({ type: 'passed', seat: table.active });
    }
  }

  /** Gives the turn, and the environment with it, to a seat. */
  beginTurn(state: ArmadaState, seat: Seat, log: ArmadaLog): void {
    const { scope } = this;
    const { table } = state;
    const environment = environmentOn(table);
    if (environment !== undefined) removeAt(table.sides[table.active].aside, 0);
    table.active = seat;
    table.turn++;
    table.suspects = undefined;
    if (environment !== undefined) placeEnvironment(scope, environment);
    state.actions = state.turnings = 0;
    state.attacker = state.defender = NOBODY;
    state.phase = UPKEEP;
    upkeep(scope, this.terms.energyLimit, log);
  }

  #pass(state: ArmadaState, log: ArmadaLog): void {
    const { table } = state;
    const seats = table.sides.length;
    if (table.turn >= seats * (this.terms.largestDeck + SPARE_TURNS)) {
      this.#end(state, 0, [], log);
      return;
    }
    expireTemporary(this.scope);
    let seat = (table.active + 1) % seats;
    for (; isOut(table, seat); seat = (seat + 1) % seats) {
      // A stun's end was counted as if every seat would have its turn.
      for (const { board } of table.sides)
        for (const ship of board) if (ship.stunnedUntil > table.turn) ship.stunnedUntil--;
    }
    this.beginTurn(state, seat, log);
  }

  #draw(state: ArmadaState): void {
    state.phase = DRAWING;
    draw(this.scope, this.terms.emptyDeck);
  }

  /** Lands the blow that is waiting, or begins the leftmost attack still to be made, or ends the turn. */
  #attack(state: ArmadaState, log: ArmadaLog): void {
    const { scope } = this;
    const { table, attacker, defender } = state;
    if (!isNobody(attacker)) {
      state.attacker = state.defender = NOBODY;
      land(scope, attacker, defender, log);
      return;
    }
    for (const ship of table.sides[table.active].board) {
      if (ship.attack === 0 || attacksLeft(ship, table.turn) === 0) continue;
      const enemy = opponentOf(table, table.active);
      ship.strikes++;
      if (++state.actions > MOST_ACTIONS / 2) table.suspects ??= [];
      state.attacker = ship;
      state.defender = cardInSlot(table, enemy, slotOf(ship)) ?? playerOf(table, enemy);
      declareAttack(scope, ship, state.defender);
      return;
    }
    this.#endTurn(state);
  }

  #endTurn(state: ArmadaState): void {
    state.phase = ENDING;
    state.attacker = state.defender = NOBODY;
    raiseTime(this.scope, TURN_END, state.table.active);
  }

  /** A mercenary that has been on a board has a serial. */
  #noteMercenaries(state: ArmadaState, log: ArmadaLog): void {
    const { units, made } = state.table;
    for (let id = 0; id < made; id++) {
      const seat =
        units[id].flags & MERCENARY && units[id].serial > 0 ? this.mercenaries.get(units[id].card) : undefined;
      if (seat === undefined || hasSeat(state.spent, seat)) continue;
      state.spent |= 1 << seat;
      log?.push({ type: 'mercenary', seat });
    }
  }

  /** Runs the match on until a player must move or it is over. */
  advance(state: ArmadaState, log: ArmadaLog): void {
    const { table } = state;
    const { sides } = table;
    while (state.outcome === undefined) {
      const settled = settle(this.scope);
      if (this.mercenaries.size > 0) this.#noteMercenaries(state, log);
      if (!settled) {
        if (table.aborted !== undefined) this.#end(state, 0, table.aborted, log);
        return;
      }
      let fallen = 0;
      for (let seat = 0; seat < sides.length; seat++)
        if (isBeaten(sides[seat].player) && !isOut(table, seat)) fallen |= 1 << seat;
      if (fallen !== 0) this.#defeat(state, fallen, log);
      else if (state.actions > MOST_ACTIONS) this.#end(state, 0, table.suspects ?? [], log);
      else if (state.phase === ATTACKING) this.#attack(state, log);
      else if (state.phase === MAIN) return;
      else if (state.phase === UPKEEP) this.#draw(state);
      else if (state.phase === DRAWING) state.phase = MAIN;
      else this.#pass(state, log);
    }
  }

  #defeat(state: ArmadaState, fallen: Seats, log: ArmadaLog): void {
    const { table } = state;
    const seats = [...table.sides.keys()];
    const lostTarget = state.phase === ATTACKING && hasSeat(fallen, opponentOf(table, table.active));
    for (const seat of seats) if (hasSeat(fallen, seat)) eliminate(this.scope, seat);
    for (const seat of seats) if (isOut(table, opponentOf(table, seat))) faceNextEnemy(table, seat);
    const teams = new Set(seats.flatMap((seat) => (isOut(table, seat) ? [] : table.sides[seat].team)));
    for (const seat of log === undefined ? [] : seats.filter((one) => hasSeat(fallen, one)))
      log?.push({ type: 'defeated', seat, reason: defenseLeft(playerOf(table, seat)) <= 0 ? 'health' : 'deck' });
    if (teams.size < 2) {
      this.#end(
        state,
        seats.reduce((all, seat) => all | (+teams.has(table.sides[seat].team) << seat), 0),
        undefined,
        log,
      );
      return;
    }
    aftermath(this.scope);
    if (isOut(table, table.active)) state.phase = ENDING;
    else if (lostTarget) this.#endTurn(state);
  }

  #end(state: ArmadaState, winners: Seats, loop: string[] | undefined, log: ArmadaLog): void {
    state.table.aborted = loop;
    state.outcome = { winners, drawn: winners === 0, aborted: loop };
    log?.push({
      type: 'ended',
      winners: [...state.table.sides.keys()].filter((seat) => hasSeat(winners, seat)),
      loop: loop ?? null,
    });
  }
}
