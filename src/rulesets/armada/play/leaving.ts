/** The ways out of play, other than a ship's destruction. */
import { bury, takeAway } from '../../../abilities/play/movement.ts';
import { notify, raise } from '../../../abilities/play/queue.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { clear, playerOf } from '../../../abilities/play/table.ts';
import { AMBIENT, ASIDE, BOARD, GONE, NOBODY, OUT, type Unit, type Zone } from '../../../abilities/play/unit.ts';
import { DIES, LEAVES, SELF } from '../../../abilities/triggers.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { baseOf, DOCKED, ENVIRONMENT_PLAYER } from './base.ts';
import { dock } from './flagship.ts';

/** For a card that was in that zone. Other cards listen for ships only, so a structure tells just itself. */
export function raiseLeaving(scope: Scope, unit: Unit, from: Zone): void {
  if (from === BOARD) raise(scope, LEAVES, unit, NOBODY, 0);
  else if (from === ASIDE) notify(scope, unit, LEAVES, SELF, unit, NOBODY, 0);
}

/** An environment that leaves play is again the card of whoever played it. */
export function withdraw(scope: Scope, unit: Unit): boolean {
  const ambient = unit.zone === ASIDE && (unit.flags & AMBIENT) !== 0;
  const taken = takeAway(scope, unit);
  if (ambient) unit.owner = scope.table.marks[ENVIRONMENT_PLAYER];
  return taken;
}

/** Sends a structure or an environment to the scrapyard. */
export function scrap(scope: Scope, unit: Unit): void {
  withdraw(scope, unit);
  bury(scope, unit);
  scope.tell('died', unit);
  notify(scope, unit, DIES, SELF, unit, NOBODY, 0);
  raiseLeaving(scope, unit, ASIDE);
}

/** Brings a flagship in play back to its own place. */
export function recall(scope: Scope, flagship: Unit): void {
  const from = scope.ref(flagship);
  takeAway(scope, flagship);
  dock(scope, playerOf(scope.table, flagship.owner));
  scope.log?.push({ type: 'returned', unit: { ...from, zone: 'hand', serial: 0 }, from, cause: scope.why() });
  raiseLeaving(scope, flagship, BOARD);
}

/** Puts a player out of the match. Their cards in play go to the scrapyard, setting nothing off; an environment stays. */
export function eliminate(scope: Scope, seat: Seat): void {
  const { player, board, aside } = scope.table.sides[seat];
  player.flags |= OUT;
  baseOf(player)[DOCKED] = 0;
  const lost = [...board, ...aside.splice(aside.filter(({ flags }) => flags & AMBIENT).length)];
  clear(board);
  for (const unit of lost) {
    unit.zone = GONE;
    bury(scope, unit);
  }
}
