import type { Catalogue } from '../../../abilities/ability.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { dropLayer, expireTemporary } from '../../../abilities/play/layers.ts';
import { placeOnBoard } from '../../../abilities/play/movement.ts';
import { orderBatch, raise, raiseTime } from '../../../abilities/play/queue.ts';
import { settle } from '../../../abilities/play/resolver.ts';
import { Scope } from '../../../abilities/play/scope.ts';
import { blankTable, clear, resetTable } from '../../../abilities/play/table.ts';
import { DECK, GONE, HAND, NOBODY, overwriteUnit, PASSIVE, type Unit } from '../../../abilities/play/unit.ts';
import { LOSES_ROUND, PLAYED, TURN_END, WINS_ROUND } from '../../../abilities/triggers.ts';
import { forkRng, makeRng } from '../../../core/rng.ts';
import type { Log, Seat } from '../../../core/ruleset.ts';
import { type FantasyFacts, scaled } from '../content.ts';
import { type DuelState, type DuelTerms, placeInHand, playerAt, type StagedState, sealedPlace } from '../duel/state.ts';
import { type DuelEvent, slotOf, statOf } from '../duel/view.ts';
import { ENVIRONMENT_MARK, NAMED_MARK } from './dialect.ts';
import { logPassives } from './passives.ts';

const TEAMS = [0, 1];

/**
 * Plays out the rounds of a mode in which cards have abilities, or both named stats count on both cards. The
 * duel decides where cards are; this lays them out as units on a table, for the resolver.
 */
export class Stage {
  readonly #scope: Scope;

  constructor(
    readonly catalogue: Catalogue,
    private readonly facts: FantasyFacts,
    private readonly terms: DuelTerms,
  ) {
    this.#scope = new Scope(catalogue, blankTable(TEAMS, 0, makeRng('')));
  }

  /** Gives a dealt state its table: a unit for each card, and then one more for how that card was last seen. */
  set(state: DuelState): void {
    const rng = forkRng(state.rng);
    state.table = state.table === undefined ? blankTable(TEAMS, 0, rng) : resetTable(state.table, 0, rng);
    const scope = this.#scope.open(state.table);
    for (let copy = 0; copy < 2; copy++) {
      for (let seat = 0; seat < 2; seat++) for (const card of playerAt(state, seat).deck) scope.make(card, seat, GONE);
    }
  }

  unitAt({ table }: StagedState, seat: Seat, place: number): Unit {
    return table.units[2 + seat * this.terms.deckSize + place];
  }

  /** The card as it stood when it last left the board, which both players saw. */
  lastSeen(state: StagedState, seat: Seat, place: number): Unit {
    return this.unitAt(state, 2 + seat, place);
  }

  /** One stat of a card, after its changes and then the environment's. */
  value(unit: Unit, stat: number, environment: number): number {
    return scaled((unit.others as number[])[stat], this.facts.environments[environment].changes[stat], 0);
  }

  /** Puts the sealed card on the board, and the rest in the hand and the deck, whose top is the queue's front. */
  #layOut(state: StagedState, seat: Seat): void {
    const player = playerAt(state, seat);
    const side = state.table.sides[seat];
    const { handSize, deckSize } = this.terms;
    clear(side.hand);
    clear(side.deck);
    for (let slot = 0; slot < handSize; slot++) {
      const unit = this.unitAt(state, seat, placeInHand(player, slot));
      unit.zone = HAND;
      if (slot !== slotOf(player.sealed)) side.hand.push(unit);
    }
    for (let at = deckSize - handSize - 1; at >= 0; at--) {
      const unit = this.unitAt(state, seat, slotOf(player.line[state.round + at]));
      unit.zone = DECK;
      side.deck.push(unit);
    }
    placeOnBoard(this.#scope, this.unitAt(state, seat, sealedPlace(player)), seat);
    side.player.resource = player.points;
    state.table.marks[NAMED_MARK + seat] = statOf(player.sealed);
  }

  /** Turns both cards up. No ability has acted yet. */
  reveal(state: StagedState, log?: Log<DuelEvent>): void {
    const { table } = state;
    this.#scope.open(table, log);
    // The players take turns to have their abilities resolve first.
    table.active = state.round & 1;
    table.turn = state.round + 1;
    table.marks[ENVIRONMENT_MARK] = state.environment;
    this.#layOut(state, 0);
    this.#layOut(state, 1);
  }

  /** After `reveal`: abilities, the contest, and the abilities that follow from it. */
  play(state: StagedState, log?: Log<DuelEvent>): void {
    const scope = this.#scope;
    const first = state.table.sides[0].board[0];
    const second = state.table.sides[1].board[0];
    aftermath(scope);
    if (log) logPassives(scope);
    raise(scope, PLAYED, first, NOBODY, 0);
    raise(scope, PLAYED, second, NOBODY, 0);
    this.#resolve();

    const lead = this.#contest(state, log);
    if (lead !== 0) {
      raise(scope, WINS_ROUND, lead > 0 ? first : second, NOBODY, 0);
      raise(scope, LOSES_ROUND, lead > 0 ? second : first, NOBODY, 0);
      this.#resolve();
    }
    raiseTime(scope, TURN_END, 0);
    raiseTime(scope, TURN_END, 1);
    this.#resolve();
    this.#clearAway(state);
  }

  #resolve(): void {
    const scope = this.#scope;
    if (scope.table.aborted !== undefined) return;
    orderBatch(scope, 0);
    settle(scope);
  }

  /** The value on one seat's card of the stat that `namer` named. */
  #part(state: StagedState, seat: Seat, namer: Seat): number {
    return this.value(state.table.sides[seat].board[0], statOf(playerAt(state, namer).sealed), state.environment);
  }

  /** Scores the round, and gives the first seat's lead in it. */
  #contest(state: StagedState, log?: Log<DuelEvent>): number {
    const { sides } = state.table;
    const { crossed } = this.terms;
    const first = this.#part(state, 0, 0) + (crossed ? this.#part(state, 0, 1) : 0);
    const second = this.#part(state, 1, 1) + (crossed ? this.#part(state, 1, 0) : 0);
    const winner = first === second ? null : +(second > first);
    if (winner !== null) sides[winner].player.resource++;
    log?.push({
      type: 'contest',
      cards: sides.map(({ board }) => board[0].card),
      stats: TEAMS.map((seat) => statOf(playerAt(state, seat).sealed)),
      values: [first, second],
      parts: crossed ? TEAMS.map((seat) => TEAMS.map((namer) => this.#part(state, seat, namer))) : null,
      winner,
    });
    return first - second;
  }

  #clearAway(state: StagedState): void {
    const { table } = state;
    expireTemporary(this.#scope);
    for (let seat = 0; seat < 2; seat++) {
      const { board, hand, player } = table.sides[seat];
      const played = board.pop() as Unit;
      dropLayer(played, PASSIVE);
      for (const unit of hand) dropLayer(unit, PASSIVE);
      played.zone = DECK;
      played.serial = 0;
      overwriteUnit(this.lastSeen(state, seat, sealedPlace(playerAt(state, seat))), played);
      playerAt(state, seat).points = player.resource;
    }
  }
}
