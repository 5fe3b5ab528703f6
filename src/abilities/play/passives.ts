import { ALWAYS, RESTLESS } from '../triggers.ts';
import { runOn } from './amounts.ts';
import { derive, dropLayer, spare } from './layers.ts';
import { MOST_WORK } from './queue.ts';
import type { Scope } from './scope.ts';
import { findCandidates, narrow, wanted } from './select.ts';
import { DOUBLED, NOBODY, PASSIVE, type Unit } from './unit.ts';

const PASSIVE_BIT = 1 << ALWAYS;

function applyPassives(scope: Scope, source: Unit): void {
  for (const binding of scope.cardOf(source).bindings) {
    const { ability } = binding;
    if (ability.moment !== ALWAYS) continue;
    scope.enter(binding, source, source, NOBODY, 0);
    if (ability.condition !== undefined && ability.condition.read(scope) === 0) continue;
    const { aim } = ability;
    const candidates = findCandidates(scope, aim, scope.borrow());
    runOn(scope, ability, narrow(scope, aim, candidates, wanted(scope, aim)));
    scope.giveBack(candidates);
  }
}

/** By place in the list of units that passives had lent defense: how much. */
const lent: number[] = [];

/** Adds to `indebted` a unit that had been lent defense. */
const strip = (unit: Unit, indebted: Unit[]): void => {
  const amount = dropLayer(unit, PASSIVE);
  if (amount > 0) lent[indebted.push(unit) - 1] = amount;
};

const stripAll = (list: readonly Unit[], indebted: Unit[]): void => {
  for (let at = 0; at < list.length; at++) strip(list[at], indebted);
};

const applyAll = (scope: Scope, list: readonly Unit[]): void => {
  for (let at = 0; at < list.length; at++) {
    const unit = list[at];
    if ((unit.moments & PASSIVE_BIT) === 0) continue;
    scope.table.watched |= PASSIVE_BIT | (unit.watches & RESTLESS);
    if (scope.work <= MOST_WORK) applyPassives(scope, unit);
    if (unit.flags & DOUBLED && scope.work <= MOST_WORK) applyPassives(scope, unit);
  }
};

const deriveAll = (list: readonly Unit[]): void => {
  for (let at = 0; at < list.length; at++) if (list[at].layers !== undefined) derive(list[at]);
};

function recompute(scope: Scope): void {
  const { table } = scope;
  const indebted = scope.borrow();
  for (const { player, board, hand, shop, aside } of table.sides) {
    strip(player, indebted);
    stripAll(aside, indebted);
    stripAll(board, indebted);
    stripAll(hand, indebted);
    stripAll(shop, indebted);
  }
  table.watched &= ~(PASSIVE_BIT | RESTLESS);
  for (const { board, aside } of table.sides) {
    applyAll(scope, aside);
    applyAll(scope, board);
  }
  scope.binding = scope.passiveSets = undefined;
  for (const { player, board, hand, shop, aside } of table.sides) {
    derive(player);
    deriveAll(aside);
    deriveAll(board);
    deriveAll(hand);
    deriveAll(shop);
  }
  for (let at = 0; at < indebted.length; at++) spare(indebted[at], lent[at] - indebted[at].lent);
  scope.giveBack(indebted);
}

/**
 * Derives every passive afresh. Each reads the cards as they are without passives, so their order never matters.
 * `moved` may be false if, since the last time, no card has changed its place or lost its abilities.
 */
export const refreshPassives = (scope: Scope, moved: boolean = true): void => {
  if ((scope.table.watched & (moved ? PASSIVE_BIT : RESTLESS)) !== 0) recompute(scope);
};
