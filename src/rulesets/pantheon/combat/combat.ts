/** One combat between a table's two boards, in which nobody decides anything. */

import { TAUNT, WINDFURY } from '../../../abilities/keywords.ts';
import { declareAttack, strike } from '../../../abilities/play/damage.ts';
import { aftermath } from '../../../abilities/play/deaths.ts';
import { orderBatch, raise, raiseTime } from '../../../abilities/play/queue.ts';
import { choose, settle } from '../../../abilities/play/resolver.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import type { Side } from '../../../abilities/play/table.ts';
import { BOARD, hasKeyword, NOBODY, type Unit } from '../../../abilities/play/unit.ts';
import { COMBAT_START, HAS_ATTACKED } from '../../../abilities/triggers.ts';
import { below, type Rng } from '../../../core/rng.ts';

/** How a combat went for the first side. One that the loop guard cut off is `LOOPED`. */
export const WON = 0;
export const TIED = 1;
export const LOST = 2;
export const LOOPED = 3;
export type CombatResult = typeof WON | typeof TIED | typeof LOST | typeof LOOPED;

const MOST_TURNS = 401;

function chooseAtRandom(scope: Scope): boolean {
  const { table } = scope;
  while (table.choice !== undefined) {
    choose(scope, below(table.rng, table.choice.options.length));
    if (settle(scope)) return true;
  }
  return false;
}

/** Runs every waiting ability; a target that its owner would choose is taken at random. False after a loop. */
export const resolve = (scope: Scope): boolean => settle(scope) || chooseAtRandom(scope);

/** The first unit with any attack from the cursor on, wrapping round; the cursor moves past it. `NOBODY` if none. */
const nextAttacker = (side: Side): Unit => {
  const { board } = side;
  const count = board.length;
  let at = side.cursor;
  for (let tried = 0; tried < count; tried++, at++) {
    if (at >= count) at = 0;
    const unit = board[at];
    if (unit.attack > 0) {
      side.cursor = at + 1;
      side.latest = unit.id;
      return unit;
    }
  }
  return NOBODY;
};

const drawTarget = (board: readonly Unit[], rng: Rng): Unit => {
  let taunts = 0;
  for (let at = 0; at < board.length; at++) taunts += board[at].keywords & TAUNT;
  if (taunts === 0) return board[below(rng, board.length)];
  let left = below(rng, taunts / TAUNT) * TAUNT;
  let at = 0;
  for (; ; at++) {
    left -= board[at].keywords & TAUNT;
    if (left < 0) return board[at];
  }
};

/** The blow lands only if the attack's triggers have left both where they were. False after a loop. */
const attack = (scope: Scope, attacker: Unit, target: Unit): boolean => {
  declareAttack(scope, attacker, target);
  if (!resolve(scope)) return false;
  if (attacker.zone !== BOARD || target.zone !== BOARD || attacker.owner === target.owner) return true;
  strike(scope, attacker, target, true);
  raise(scope, HAS_ATTACKED, attacker, target, 0);
  orderBatch(scope, 0);
  aftermath(scope, false);
  return resolve(scope);
};

function begin(scope: Scope): boolean {
  const { table } = scope;
  const lead = table.sides[0].board.length - table.sides[1].board.length;
  table.active = lead > 0 ? 0 : lead < 0 ? 1 : below(table.rng, 2);
  aftermath(scope);
  raiseTime(scope, COMBAT_START, table.active);
  raiseTime(scope, COMBAT_START, 1 - table.active);
  return resolve(scope);
}

/** Fights until a side is empty or neither can attack. The scope must be open on a table with nothing waiting. */
export function fight(scope: Scope): CombatResult {
  const { table } = scope;
  const { sides, rng } = table;
  const ours = sides[0].board;
  const theirs = sides[1].board;
  if (!begin(scope)) return LOOPED;
  let passes = 0;
  for (let turn = 0; turn < MOST_TURNS && passes < 2 && ours.length > 0 && theirs.length > 0; turn++) {
    const seat = table.active;
    const attacker = nextAttacker(sides[seat]);
    const foes = sides[1 - seat].board;
    passes = attacker === NOBODY ? passes + 1 : 0;
    for (let strikes = 0; passes === 0; strikes++) {
      if (!attack(scope, attacker, drawTarget(foes, rng))) return LOOPED;
      if (strikes === 1 || !hasKeyword(attacker, WINDFURY)) break;
      if (attacker.zone !== BOARD || attacker.owner !== seat || attacker.attack <= 0 || foes.length === 0) break;
    }
    table.active = 1 - seat;
  }
  return ours.length > 0 ? (theirs.length > 0 ? TIED : WON) : theirs.length > 0 ? LOST : TIED;
}
