/** What a slot, an attack and a whole position are worth, on the scale of `worth.ts`. */

import { hitWorth } from '../../../abilities/effects/harm.ts';
import { CHARGE, PACIFIST, POISON, WINDFURY } from '../../../abilities/keywords.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { cardInSlot, slotOf } from '../../../abilities/play/slots.ts';
import { opponentOf, playerOf } from '../../../abilities/play/table.ts';
import { defenseLeft, hasKeyword, PLAYER, type Unit } from '../../../abilities/play/unit.ts';
import { attacksLeft } from '../../../abilities/play/usable.ts';
import { bodyWorth, harm, healthWorth, unitWorth, WORTH_OF_WINNING } from '../../../abilities/worth/worth.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { firstStructure, isLivingEnemy, isOut } from '../play/base.ts';
import { gaugeOf, MITIGATION, REPAIR, RESIST, RETALIATION, SHIELD } from '../play/gauges.ts';

/** How many turns ahead a duel between two ships is followed. */
const HORIZON = 3;
/** How surely an enemy whom the player is not facing will attack them. */
const HEED_OF_OTHERS = 0.5;

/** How much the ships that a duel would destroy count, and the blows that an open slot lets through. */
const WEIGHT_OF_DUELS = 0.5;
const WEIGHT_OF_RAIDS = 1.5;

/** What a ship's attacks take from a target in each turn, lastingly. */
const bite = (attacker: Unit, target: Unit): number => {
  if (hasKeyword(attacker, PACIFIST)) return 0;
  const hit = Math.max(0, attacker.attack + attacker.damageDealt + target.damageTaken - gaugeOf(target, RESIST));
  const through = hit * (hasKeyword(attacker, WINDFURY) ? 2 : 1) - gaugeOf(target, SHIELD);
  if (through <= 0 || target.zone === PLAYER) return Math.max(0, through);
  if (through >= defenseLeft(target) || hasKeyword(attacker, POISON)) return defenseLeft(target);
  return Math.max(0, through - gaugeOf(target, REPAIR));
};

const turnsToKill = (attacker: Unit, target: Unit): number => Math.ceil(defenseLeft(target) / bite(attacker, target));

/** The damage that one enemy's ships would do to a seat's base through its empty slots. */
function threatFrom({ table }: Scope, seat: Seat, enemy: Seat): number {
  let threat = 0;
  for (const ship of table.sides[enemy].board)
    if (cardInSlot(table, seat, slotOf(ship)) === undefined) threat += bite(ship, playerOf(table, seat));
  return threat;
}

/** The blows that it keeps from its base, and the outcome of its duel with the ship across from it. */
function duelWorth(scope: Scope, ship: Unit, rival: Unit, strikesFirst: boolean, faced: boolean): number {
  const base = playerOf(scope.table, ship.owner);
  const [toDie, toKill] = [turnsToKill(rival, ship), faced ? turnsToKill(ship, rival) : Infinity];
  const wins = toKill <= HORIZON && toKill <= toDie - (strikesFirst ? 0 : 1);
  const taken = wins ? toKill - (strikesFirst ? 1 : 0) : Math.min(HORIZON, toDie);
  const dealt = faced ? Math.min(HORIZON, toDie - (strikesFirst ? 0 : 1)) : 0;
  const blow = bite(rival, base);
  const left = defenseLeft(base) + gaugeOf(base, MITIGATION);
  const desperate = threatFrom(scope, ship.owner, rival.owner) >= left;
  const saved = blow * (taken * healthWorth(base) + (desperate ? 30 : 0));
  const own = bodyWorth(ship.attack, defenseLeft(ship), ship.keywords) + scope.cardOf(ship).standingWorth;
  const lost = !wins && toDie <= HORIZON ? own : 0.6 * taken * bite(rival, ship);
  const won = wins ? unitWorth(scope, rival) : 0.6 * dealt * bite(ship, rival);
  return saved + WEIGHT_OF_DUELS * (won - lost);
}

/** `arriving` says that the ship has yet to be played. */
export function laneWorth(scope: Scope, ship: Unit, slot: number, arriving: boolean): number {
  const { table } = scope;
  const seat = ship.owner;
  const faced = opponentOf(table, seat);
  const first = table.active === seat && (!arriving || hasKeyword(ship, CHARGE));
  let worth = 0;
  for (let enemy = 0; enemy < table.sides.length; enemy++) {
    if (!isLivingEnemy(table, seat, enemy)) continue;
    const rival = cardInSlot(table, enemy, slot);
    const base = playerOf(table, enemy);
    if (rival !== undefined)
      worth += duelWorth(scope, ship, rival, first, enemy === faced) * (enemy === faced ? 1 : HEED_OF_OTHERS);
    else if (enemy === faced && ship.attack > 0) {
      const blow = bite(ship, base);
      const now = first ? harm(scope, base, Math.max(0, blow - gaugeOf(base, MITIGATION))) : 0;
      worth += now + WEIGHT_OF_RAIDS * (blow * healthWorth(base) - 0.6 * gaugeOf(base, RETALIATION));
    }
  }
  return worth;
}

/** What this turn's attack on an enemy would be worth, and how near they are to falling. */
export function assaultWorth(scope: Scope, seat: Seat, enemy: Seat): number {
  const { table } = scope;
  const base = playerOf(table, enemy);
  const health = defenseLeft(base) + gaugeOf(base, MITIGATION);
  let [worth, through] = [100 / (10 + health), 0];
  for (const ship of table.sides[seat].board) {
    const blows = ship.attack > 0 ? attacksLeft(ship, table.turn) : 0;
    const target = cardInSlot(table, enemy, slotOf(ship)) ?? base;
    worth += blows * (hitWorth(scope, ship, target, ship.attack) - 0.6 * gaugeOf(target, RETALIATION));
    if (target === base) through += blows * Math.max(0, ship.attack - gaugeOf(base, RESIST));
  }
  return through >= health ? worth + WORTH_OF_WINNING : worth;
}

/** Health, with cards in play at what they are worth: the seat's team's, less the strongest other team's. */
export function leadOf(scope: Scope, seat: Seat): number {
  const { table } = scope;
  const standings = new Map<number, number>();
  for (const [other, { team, player, board, aside }] of table.sides.entries()) {
    const pieces = [...board, ...aside.slice(firstStructure(table, other))];
    const own = isOut(table, other)
      ? 0
      : pieces.reduce((sum, unit) => sum + unitWorth(scope, unit), defenseLeft(player));
    standings.set(team, (standings.get(team) ?? 0) + own);
  }
  const ours = standings.get(table.sides[seat].team) as number;
  standings.delete(table.sides[seat].team);
  return ours - Math.max(...standings.values());
}
