import { bury } from './movement.ts';
import { refreshPassives } from './passives.ts';
import { orderBatch, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { zoneOf } from './table.ts';
import { DIES, KILLS } from './triggers.ts';
import { BOARD, DAMAGE, DOOMED, defenseLeft, FLAGS, GAP, GONE, KILLER, NOBODY, type Unit, ZONE } from './unit.ts';

/** A card printed with no defense lives until its own abilities, which may give it some, have run. */
function awaitsItsAbility(scope: Scope, unit: Unit): boolean {
  const { queue, head } = scope.table;
  if (scope.cardOf(unit).numbers[1] > 0 || scope.cells[unit + DAMAGE] > 0) return false;
  for (let at = head; at < queue.length; at++) if (queue[at].origin === unit && queue[at].cause === unit) return true;
  return false;
}

/** Takes the dead off every board, the active player's first, and gives them. */
function removeDead(scope: Scope): Unit[] {
  const { table, cells } = scope;
  const dead: Unit[] = [];
  table.dying = false;
  for (let step = 0; step < table.teams.length; step++) {
    const board = zoneOf(table, (table.active + step) % table.teams.length, BOARD);
    let kept = 0;
    for (const unit of board) {
      const doomed = (cells[unit + FLAGS] & DOOMED) !== 0;
      const spent = doomed || defenseLeft(cells, unit) <= 0;
      if (spent && (doomed || !awaitsItsAbility(scope, unit))) {
        cells[unit + GAP] = kept;
        cells[unit + ZONE] = GONE;
        dead.push(unit);
      } else {
        board[kept++] = unit;
        table.dying ||= spent;
      }
    }
    while (board.length > kept) board.pop();
  }
  return dead;
}

/** What follows every effect: passives are recomputed, all the dead leave together, and their triggers are queued. */
export function aftermath(scope: Scope): void {
  const { table } = scope;
  scope.binding = undefined;
  refreshPassives(scope);
  while (table.dying && scope.catalogue.dialect.combat) {
    const dead = removeDead(scope);
    if (dead.length === 0) return;
    const batch = table.queue.length;
    for (const unit of dead) bury(scope, unit);
    for (const unit of dead) {
      const killer = scope.cells[unit + KILLER];
      scope.log?.push({
        type: 'died',
        unit: scope.ref(unit),
        cause: killer === NOBODY ? null : { ability: null, unit: scope.ref(killer) },
      });
      raise(scope, DIES, unit, killer, 0);
      if (killer !== NOBODY && killer !== unit) raise(scope, KILLS, killer, unit, 0);
    }
    orderBatch(scope, batch);
    refreshPassives(scope);
  }
}
