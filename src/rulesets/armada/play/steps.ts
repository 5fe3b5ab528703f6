/** The steps of a turn. Each leaves what it sets off in the queue, which must be empty before it. */

import { damage, heal, strike } from '../../../abilities/play/damage.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { drawCard, moveLastTo, placeAside, placeOnBoard } from '../../../abilities/play/movement.ts';
import { type EmptyDeckRule, overdraw } from '../../../abilities/play/overdraw.ts';
import { refreshPassives } from '../../../abilities/play/passives.ts';
import { orderBatch, raise, raiseTime } from '../../../abilities/play/queue.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { putInSlot, slotOf } from '../../../abilities/play/slots.ts';
import { AMBIENT, ASLEEP, BOARD, GONE, HAND, NOBODY, PLAYER, type Unit } from '../../../abilities/play/unit.ts';
import { ALWAYS, HAS_ATTACKED, PLAYED, SUMMONED, TURN_START } from '../../../abilities/triggers.ts';
import type { Log } from '../../../core/ruleset.ts';
import type { ArmadaEvent } from '../view.ts';
import { baseOf, ENVIRONMENT_PLAYER, environmentOn, HOME_COLOR, OUTPUT } from './base.ts';
import { gainEnergy, type Need, pay } from './energy.ts';
import { assembleFlagship } from './flagship.ts';
import { ASSEMBLE, gaugeOf, REPAIR, RETALIATION, SHIELD_USED, setGauge } from './gauges.ts';
import { scrap } from './leaving.ts';

export type ArmadaLog = Log<ArmadaEvent> | undefined;

/** Puts an environment that is in no list into play. It must be the only one. */
export function placeEnvironment(scope: Scope, unit: Unit): void {
  const { table } = scope;
  placeAside(scope, unit, table.active);
  moveLastTo(table.sides[table.active].aside, 0);
}

/** The active player's upkeep. A player is asleep until their first. */
export function upkeep(scope: Scope, energyLimit: number, log: ArmadaLog): void {
  const { table } = scope;
  const { player, board, hand } = table.sides[table.active];
  const first = (player.flags & ASLEEP) !== 0;
  player.flags &= ~ASLEEP;
  for (const ship of board) {
    ship.flags &= ~ASLEEP;
    ship.strikes = 0;
    if (gaugeOf(ship, SHIELD_USED) > 0) setGauge(ship, SHIELD_USED, 0);
  }
  for (const unit of hand)
    if (!first && gaugeOf(unit, ASSEMBLE) > 0) setGauge(unit, ASSEMBLE, gaugeOf(unit, ASSEMBLE) - 1);
  refreshPassives(scope, environmentOn(table) !== undefined);
  log?.push({ type: 'turn', seat: table.active, turn: table.turn });
  if (!first) assembleFlagship(scope, player, 1);
  gainEnergy(scope, player, baseOf(player)[HOME_COLOR], baseOf(player)[OUTPUT], energyLimit);
  if (gaugeOf(player, REPAIR) > 0) heal(scope, player, gaugeOf(player, REPAIR));
  for (const ship of board) if (gaugeOf(ship, REPAIR) > 0) heal(scope, ship, gaugeOf(ship, REPAIR));
  raiseTime(scope, TURN_START, table.active);
  aftermath(scope, false);
}

const actsOnHands = (scope: Scope, unit: Unit): boolean =>
  ((unit.moments >> ALWAYS) & 1) === 1 &&
  scope
    .cardOf(unit)
    .bindings.some(({ ability: { moment, aim } }) => moment === ALWAYS && aim.places.some(({ zone }) => zone === HAND));

/** A card's coming to a hand matters only to the passives that act on one. */
function handsAreWatched(scope: Scope): boolean {
  for (const { board, aside } of scope.table.sides) {
    for (const unit of board) if (actsOnHands(scope, unit)) return true;
    for (const unit of aside) if (actsOnHands(scope, unit)) return true;
  }
  return false;
}

export function draw(scope: Scope, emptyDeck: EmptyDeckRule): void {
  const { active, sides, watched } = scope.table;
  if (sides[active].deck.length > 0) drawCard(scope, active);
  else overdraw(emptyDeck, scope, active, 1);
  aftermath(scope, ((watched >> ALWAYS) & 1) === 1 && handsAreWatched(scope));
}

/** The active player pays for a card that has left their hand, and plays it. */
export function play(scope: Scope, unit: Unit, slot: number, needs: readonly Need[]): void {
  const { table } = scope;
  const { board, player } = table.sides[table.active];
  const { type } = scope.cardOf(unit);
  pay(player, unit.cost, needs);
  unit.serial = ++table.serials;
  unit.zone = GONE;
  if (type === 'monster') {
    placeOnBoard(scope, unit, table.active);
    putInSlot(board, unit, slot);
  } else if (type === 'spell') table.spell = unit;
  else if ((unit.flags & AMBIENT) === 0) placeAside(scope, unit, table.active);
  else {
    const replaced = environmentOn(table);
    if (replaced !== undefined) scrap(scope, replaced);
    table.marks[ENVIRONMENT_PLAYER] = table.active;
    placeEnvironment(scope, unit);
  }
  const batch = table.queue.length;
  refreshPassives(scope);
  if (scope.log) scope.tell('played', unit);
  raise(scope, PLAYED, unit, NOBODY, 0);
  if (type === 'monster') raise(scope, SUMMONED, unit, NOBODY, 0);
  orderBatch(scope, batch);
  if (table.dying !== 0) aftermath(scope, false);
}

function retaliate(scope: Scope, defender: Unit, attacker: Unit, log: ArmadaLog): void {
  log?.push({ type: 'retaliated', unit: scope.ref(defender), target: scope.ref(attacker) });
  damage(scope, NOBODY, attacker, gaugeOf(defender, RETALIATION));
}

/** An attack's blow, which lands only if its triggers have left the two facing each other. */
export function land(scope: Scope, attacker: Unit, defender: Unit, log: ArmadaLog): void {
  const opposed = defender.zone === PLAYER || (defender.zone === BOARD && slotOf(defender) === slotOf(attacker));
  if (attacker.zone !== BOARD || !opposed || attacker.owner !== scope.table.active || attacker.owner === defender.owner)
    return;
  strike(scope, attacker, defender, false);
  if (gaugeOf(defender, RETALIATION) > 0) retaliate(scope, defender, attacker, log);
  raise(scope, HAS_ATTACKED, attacker, defender, 0);
  orderBatch(scope, 0);
  aftermath(scope, false);
}
