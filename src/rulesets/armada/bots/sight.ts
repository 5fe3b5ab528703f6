import type { Scope } from '../../../abilities/play/scope.ts';
import { slotOf } from '../../../abilities/play/slots.ts';
import { areAllied, opponentOf, playerOf } from '../../../abilities/play/table.ts';
import { AMBIENT, defenseLeft, NOBODY, type Unit } from '../../../abilities/play/unit.ts';
import { ALWAYS, TURN_END, TURN_START } from '../../../abilities/triggers.ts';
import { appraise, rateChoice } from '../../../abilities/worth/appraise.ts';
import { ARRIVAL, cardWorth } from '../../../abilities/worth/score.ts';
import { bodyWorth, WORTH_OF_WINNING } from '../../../abilities/worth/worth.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import { WEIGHT_OF_TIMING, withHandHidden, worthOnArrival } from '../../common/bots.ts';
import { ACTIVATE, CHOOSE, FACE, firstOf, kindOf, LAUNCH, PLAY, secondOf } from '../moves.ts';
import { baseOf, DOCKED, ENVIRONMENT_PLAYER, environmentOn, FLAGSHIP_CARD } from '../play/base.ts';
import { ASSEMBLE } from '../play/gauges.ts';
import { supposingPlayed, type Tariff, THE_FLAGSHIP, unitAt } from '../play/options.ts';
import type { ArmadaState } from '../state.ts';
import { assaultWorth, laneWorth } from './lanes.ts';

/** The share of an energy's usual worth that a card must return to be played, while there is more to spend it on. */
const THRIFT = 0.9;
/** How much more a structure is worth at the start of a duel than in the middle. */
const WORTH_OF_BUILDING_EARLY = 2.6;
/** Facing is settled before anything else is done, and looked at once more. */
const TURNINGS_CONSIDERED = 2;
/** How many turns of its passives and automatic abilities, as they would act now, a ship is credited with. */
const TURNS_OF_SERVICE = 1.5;
/** The share of what a card out of reach would return for each energy that makes energy worth saving for it. */
const PATIENCE = 0.75;
/** What the last empty slot is worth, in energy. */
const WORTH_OF_ROOM = 2;
const SLOTS_SEARCHED = 2;

const STANDING = (1 << ALWAYS) | (1 << TURN_START) | (1 << TURN_END);

/** One seat's window on a duel. It rates moves from what each effect says of itself, and so knows no card. */
export class ArmadaSight {
  readonly #tariff: Tariff;
  readonly #scope: Scope;
  readonly #state: ArmadaState;
  readonly #seat: Seat;

  constructor(tariff: Tariff, scope: Scope, state: ArmadaState, seat: Seat) {
    this.#tariff = tariff;
    this.#scope = scope;
    this.#state = state;
    this.#seat = seat;
  }

  /** Ending the main phase rates 0. With `foresight`, it also weighs slots, timing and what else energy could buy. */
  rate(moves: readonly Move[], foresight: boolean): number[] {
    const scope = this.#scope.open(this.#state.table);
    const price = foresight ? this.#priceOfEnergy() : 0;
    return moves.map((move) => {
      switch (kindOf(move)) {
        case PLAY:
        case LAUNCH:
          return this.#ratePlay(kindOf(move) === PLAY ? firstOf(move) : THE_FLAGSHIP, secondOf(move), price, foresight);
        case ACTIVATE:
          return this.#rateUse(unitAt(scope.table, firstOf(move)), secondOf(move), price);
        case FACE:
          return this.#rateTurning(firstOf(move));
        default:
          return kindOf(move) === CHOOSE ? rateChoice(scope, firstOf(move)) : 0;
      }
    });
  }

  /** The best-rated move; the first, on a tie. */
  best(moves: readonly Move[], foresight: boolean): Move {
    if (moves.length === 1) return moves[0];
    const ratings = this.rate(moves, foresight);
    let best = 0;
    for (let at = 1; at < moves.length; at++) if (ratings[at] > ratings[best]) best = at;
    return moves[best];
  }

  /** Energy is worth keeping only as far as the hand can use it. */
  #priceOfEnergy(): number {
    const { table, catalogue } = this.#scope;
    const { hand, player } = table.sides[this.#seat];
    const base = baseOf(player);
    const flagship = base[DOCKED] && base[ASSEMBLE] <= 1 ? [catalogue.printed[base[FLAGSHIP_CARD]]] : [];
    let [wanted, prospect] = [2, 0];
    for (const unit of [...hand, ...flagship]) {
      wanted += unit.cost;
      const short = unit.cost - player.resource;
      if (short > 0 && short <= 2) prospect = Math.max(prospect, cardWorth(this.#scope.cardOf(unit)) / unit.cost);
    }
    const usual =
      THRIFT * (catalogue.dialect.resourceWorth ?? 1) * Math.min(1, wanted / Math.max(1, 1.5 * player.resource));
    return Math.max(usual, PATIENCE * prospect);
  }

  #ratePlay(place: number, slot: number, price: number, foresight: boolean): number {
    const scope = this.#scope;
    const { hand, player } = scope.table.sides[this.#seat];
    const printed = scope.catalogue.printed[baseOf(player)[FLAGSHIP_CARD]];
    const unit = place === THE_FLAGSHIP ? { ...printed, owner: this.#seat } : hand[place];
    const card = scope.cardOf(unit);
    let worth = -price * unit.cost;
    if (card.type === 'fixture')
      worth += unit.flags & AMBIENT ? this.#rateEnvironment(unit) : card.standingWorth * this.#outlook();
    else if (card.type === 'monster') {
      worth += bodyWorth(unit.attack, defenseLeft(unit), unit.keywords) + card.standingWorth;
      worth += laneWorth(scope, unit, slot, true) * (foresight ? 1 : 0.01);
      if (foresight) worth += this.#rateBerth(unit, place, slot);
    }
    if ((unit.moments & ARRIVAL) === 0) return worth;
    const now = supposingPlayed(scope, this.#tariff, place, slot, worthOnArrival);
    // An ability that would do less now than it usually does is worth keeping for a better moment.
    return worth + now + (foresight ? WEIGHT_OF_TIMING * Math.min(0, now - card.arrivalWorth) : 0);
  }

  /** What a ship's standing abilities would do from that slot, what its neighbours' would do for it, and the room that it takes. */
  #rateBerth(unit: Unit, place: number, slot: number): number {
    const scope = this.#scope;
    const { board } = scope.table.sides[this.#seat];
    const { boardLimit, resourceWorth = 1 } = scope.catalogue.dialect;
    const room = (WORTH_OF_ROOM * resourceWorth) / (boardLimit - board.length) ** 2;
    const near = board.filter((ship) => Math.abs(slotOf(ship) - slot) === 1 && ship.moments & STANDING);
    if (near.length === 0 && (unit.moments & STANDING) === 0) return -room;
    const service = (ships: readonly Unit[]): number =>
      ships.reduce((sum, ship) => sum + appraise(scope, scope.cardOf(ship).bindings, STANDING, ship, ship, NOBODY), 0);
    const after = supposingPlayed(scope, this.#tariff, place, slot, (_, played) => service([played, ...near]));
    return TURNS_OF_SERVICE * (after - service(near)) - room;
  }

  /** How long a structure has to pay its way, as a share of the usual. The duel is as far gone as the weaker base. */
  #outlook(): number {
    const { table } = this.#scope;
    const left = (seat: Seat): number => defenseLeft(playerOf(table, seat)) / playerOf(table, seat).defense;
    return WORTH_OF_BUILDING_EARLY * Math.min(left(this.#seat), left(opponentOf(table, this.#seat)));
  }

  /** An environment is worth what its abilities would do for this seat, less what they would do for its opponent. */
  #edge(unit: Unit): number {
    const scope = this.#scope;
    const { bindings } = scope.cardOf(unit);
    const owner = unit.owner;
    const worthTo = (seat: Seat): number => {
      unit.owner = seat;
      return appraise(scope, bindings, ~ARRIVAL, unit, NOBODY, NOBODY);
    };
    const opponent = opponentOf(scope.table, this.#seat);
    const ours = worthTo(this.#seat);
    const theirs = withHandHidden(scope.table.sides[opponent].hand, () => worthTo(opponent));
    unit.owner = owner;
    return 1.5 * (1.1 * ours - 0.9 * theirs);
  }

  #rateEnvironment(unit: Unit): number {
    const { table } = this.#scope;
    const present = environmentOn(table);
    if (present === undefined) return this.#edge(unit);
    if (present.card === unit.card && areAllied(table, table.marks[ENVIRONMENT_PLAYER], this.#seat)) return 0;
    return this.#edge(unit) - this.#edge(present);
  }

  #rateUse(unit: Unit, ability: number, price: number): number {
    const scope = this.#scope;
    const binding = scope.cardOf(unit).bindings[ability];
    const { cost } = binding.ability.modifiers;
    // `appraise` counts energy at its usual worth.
    const refund = cost * ((scope.catalogue.dialect.resourceWorth ?? 1) - price);
    return appraise(scope, [binding], -1, unit, unit, NOBODY) + refund;
  }

  #rateTurning(enemy: Seat): number {
    if (this.#state.turnings >= TURNINGS_CONSIDERED) return -1;
    const [scope, seat] = [this.#scope, this.#seat];
    const gain = assaultWorth(scope, seat, enemy) - assaultWorth(scope, seat, opponentOf(scope.table, seat));
    return gain > 0 ? 2 * WORTH_OF_WINNING + gain : -1;
  }

  /** The moves worth a search: each card in its best few slots, and one change of facing in a turn. */
  shortlist(moves: readonly Move[]): Move[] {
    const ratings = this.rate(moves, true);
    const cardOf = (move: Move): number =>
      kindOf(move) === PLAY || kindOf(move) === LAUNCH ? move - (secondOf(move) << 3) : move;
    const beats = (other: number, at: number): boolean =>
      ratings[other] > ratings[at] || (ratings[other] === ratings[at] && other < at);
    return moves.filter((move, at) =>
      kindOf(move) === FACE
        ? this.#state.turnings === 0 || ratings[at] > 0
        : moves.filter((rival, other) => cardOf(rival) === cardOf(move) && beats(other, at)).length < SLOTS_SEARCHED,
    );
  }
}
