import { aftermath } from '../../../abilities/play/deaths.ts';
import { raiseTime } from '../../../abilities/play/queue.ts';
import { choose, settle } from '../../../abilities/play/resolver.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import type { Table } from '../../../abilities/play/table.ts';
import { saturate } from '../../../abilities/play/unit.ts';
import { TURN_END, TURN_START } from '../../../abilities/triggers.ts';
import { type Log, type Move, type Outcome, RESULTS, WIN_FOR } from '../../../core/ruleset.ts';
import { Arena } from '../combat/arena.ts';
import { LOOPED, LOST, WON } from '../combat/combat.ts';
import type { Content, Level } from '../content.ts';
import {
  BUY,
  CHOOSE,
  FREEZE,
  FROM_HAND,
  firstOf,
  kindOf,
  MOVE,
  PLAY,
  RAISE,
  REROLL,
  SELL,
  secondOf,
  TRAVEL,
} from '../moves.ts';
import { boardsOf } from '../perspective.ts';
import {
  FIGHTING,
  goldOf,
  livesOf,
  NO_ENEMY,
  type PantheonState,
  RESTING,
  ROUTING,
  SHOPPING,
  stopOf,
  stopsAhead,
  tierOf,
} from '../state.ts';
import { incomeOn } from '../terms.ts';
import type { Ending, PantheonEvent } from '../view.ts';
import { diceFor, FOR_FIGHT } from './dice.ts';
import type { Enemies } from './enemies.ts';
import { MOST_ACTIONS } from './options.ts';
import { Shop } from './shop.ts';
import type { Stocks } from './stock.ts';

type RunLog = Log<PantheonEvent> | undefined;

const DEFEAT: Outcome = { winners: 0, drawn: false, aborted: undefined };

/** The course of a run: it carries out a move, and then all that follows until the player must move again. */
export class Turns {
  readonly #shop: Shop;
  readonly #arena: Arena;
  /** The run whose fight the arena holds at this moment. */
  #fighting: PantheonState | undefined;

  /** The scope must be open on the table of each state given. */
  constructor(
    private readonly content: Content,
    private readonly level: Level,
    private readonly enemies: Enemies,
    stocks: Stocks,
    private readonly scope: Scope,
  ) {
    this.#shop = new Shop(content, stocks, scope);
    this.#arena = new Arena(content.catalogue);
  }

  /** For a log that looks at a run in the middle of its fight: the table of that fight. */
  fightOf(state: PantheonState): Table | undefined {
    return this.#fighting === state ? this.#arena.table : undefined;
  }

  act(state: PantheonState, move: Move, log: RunLog): void {
    const shop = this.#shop;
    const side = state.table.sides[0];
    const kind = kindOf(move);
    const first = firstOf(move);
    state.actions++;
    if (kind === BUY) shop.buy(state, first, log);
    else if (kind === SELL) shop.sell(secondOf(move) === FROM_HAND ? side.hand : side.board, first, log);
    else if (kind === PLAY) shop.play(state, first, secondOf(move));
    else if (kind === MOVE) shop.move(state, first, secondOf(move), log);
    else if (kind === REROLL) shop.reroll(state, log);
    else if (kind === RAISE) shop.raiseTier(state, log);
    else if (kind === CHOOSE) this.#choose(state, first, log);
    else if (kind === TRAVEL) this.#travel(state, first, log);
    else if (kind === FREEZE) {
      state.frozen = !state.frozen;
      log?.push({ type: 'frozen', frozen: state.frozen });
    } else {
      state.unspent = goldOf(state);
      state.step = FIGHTING;
      log?.push({ type: 'passed' });
      raiseTime(this.scope, TURN_END, 0);
    }
  }

  #choose(state: PantheonState, option: number, log: RunLog): void {
    const { offer, table } = state;
    if (table.choice !== undefined || offer === undefined) choose(this.scope, option);
    else {
      state.offer = undefined;
      this.#shop.take(state, offer.cards[option], log);
    }
  }

  #travel(state: PantheonState, stop: number, log: RunLog): void {
    const depth = state.path.push(stop);
    const { encounter } = stopOf(state);
    state.enemy = this.enemies.at(encounter, depth);
    state.step = SHOPPING;
    log?.push({ type: 'travelled', depth, encounter });
    this.#beginTurn(state, log);
  }

  #beginTurn(state: PantheonState, log: RunLog): void {
    const { scope } = this;
    const { terms } = this.content;
    const { table } = state;
    const { player, board, shop } = table.sides[0];
    for (const unit of board) unit.damage = 0;
    if (table.turn++ > 0) state.raisePrice = Math.max(0, state.raisePrice - terms.tierDiscount);
    player.resource = saturate(incomeOn(terms, table.turn) + Math.max(0, player.resource - state.unspent));
    state.actions = state.rolls = state.offers = state.unspent = 0;
    state.step = SHOPPING;
    this.#shop.restock(state, state.frozen ? shop.length : 0);
    log?.push({ type: 'turn', turn: table.turn, gold: player.resource });
    raiseTime(scope, TURN_START, 0);
    aftermath(scope);
  }

  #fight(state: PantheonState, log: RunLog): void {
    const { table, path } = state;
    const [side] = table.sides;
    const arena = this.#arena.muster(side, state.enemy, table);
    const { encounter } = stopOf(state);
    const { kind } = this.content.encounters[encounter];
    this.#fighting = state;
    log?.push({ type: 'fight', encounter });
    const ended = arena.fight(diceFor(state, FOR_FIGHT, 0), log);
    this.#fighting = undefined;
    if (ended === LOOPED) {
      table.aborted = arena.table.aborted;
      this.#end(state, 'aborted', log);
      return;
    }
    const army = log && side.board.map(({ card }) => card);
    const last = path.length === state.route.length;
    // The army comes home in silence, as the fight has already shown each change that it keeps.
    arena.bringHome(this.scope.open(table));
    this.scope.log = log;
    if (ended === LOST || (last && ended !== WON)) side.player.damage++;
    state.results[path.length - 1] = RESULTS[ended];
    state.step = RESTING;
    log?.push({
      type: 'fought',
      encounter,
      kind,
      result: RESULTS[ended],
      army: army ?? [],
      survivors: boardsOf(this.content, arena.table),
      lives: livesOf(state),
    });
    if (last && ended === WON) this.#end(state, 'won', log);
    else {
      aftermath(this.scope);
      if (ended === WON && kind !== 'fight') this.#shop.offerRelics(state, log);
    }
  }

  /** Goes on from a fight: to the next row, or for another try at the last boss. */
  #moveOn(state: PantheonState, log: RunLog): void {
    const { route, path, table } = state;
    if (path.length < route.length) {
      state.step = ROUTING;
      state.enemy = NO_ENEMY;
    } else if (table.turn - route.length + 1 < this.level.lives) this.#beginTurn(state, log);
    else this.#end(state, 'time', log);
  }

  /** Runs on until the player must move or the run is over. */
  advance(state: PantheonState, log: RunLog): void {
    while (state.outcome === undefined) {
      const { step, gift } = state;
      if (!settle(this.scope)) {
        if (state.table.aborted !== undefined) this.#end(state, 'aborted', log);
        return;
      }
      if (livesOf(state) === 0) this.#end(state, 'lives', log);
      else if (state.offer !== undefined) return;
      else if (step === FIGHTING) this.#fight(state, log);
      else if (step === RESTING) this.#moveOn(state, log);
      else if (step === ROUTING) {
        if (stopsAhead(state).length > 1) return;
        this.#travel(state, stopsAhead(state)[0], log);
      } else if (gift !== undefined && gift.tier <= tierOf(state)) {
        state.gift = undefined;
        this.#shop.take(state, gift.card, log);
      } else if (state.actions > MOST_ACTIONS || !this.#shop.merge(state, log)) return;
    }
  }

  #end(state: PantheonState, reason: Ending, log: RunLog): void {
    const loop = state.table.aborted ?? [];
    state.offer = undefined;
    state.outcome =
      reason === 'won' ? WIN_FOR[0] : reason === 'aborted' ? { winners: 0, drawn: true, aborted: loop } : DEFEAT;
    log?.push({ type: 'ended', reason, loop });
  }
}
