import { addToStat, changeKeywords, readLayer } from '../../../abilities/play/layers.ts';
import { takeAway } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import type { Side } from '../../../abilities/play/table.ts';
import {
  ATTACK,
  DAMAGE_DEALT,
  DAMAGE_TAKEN,
  DEFENSE,
  DOUBLED,
  HAND,
  KEYWORDS,
  LASTING,
  readField,
  SPELL,
  type Unit,
} from '../../../abilities/play/unit.ts';
import type { CardIndex } from '../../../core/ruleset.ts';

export const COPIES_TO_MERGE = 3;

export const isMerged = ({ flags }: Pick<Unit, 'flags'>): boolean => (flags & DOUBLED) !== 0;

export const canMerge = (scope: Scope, unit: Unit): boolean =>
  (unit.flags & (DOUBLED | SPELL)) === 0 && scope.cards[unit.card].copies > 0;

const countIn = (units: readonly Unit[], card: CardIndex): number => {
  let count = 0;
  for (const unit of units) if (unit.card === card && !isMerged(unit)) count++;
  return count;
};

/** How many copies that have not merged a side has in its army and hand. */
export const copiesHeld = ({ board, hand }: Side, card: CardIndex): number =>
  countIn(board, card) + countIn(hand, card);

/** Makes a card, as printed, a merged one with no buffs. */
export function double(scope: Scope, unit: Unit): Unit {
  unit.flags |= DOUBLED;
  for (const field of [ATTACK, DEFENSE]) addToStat(scope, unit, field, readField(unit, field), LASTING);
  return unit;
}

function merge(scope: Scope, side: Side, card: CardIndex): Unit {
  const printed = scope.catalogue.printed[card];
  const merged = double(scope, scope.make(card, 0, HAND));
  const copies = [...side.board, ...side.hand].filter((unit) => unit.card === card && !isMerged(unit));
  for (const copy of copies.slice(0, COPIES_TO_MERGE)) {
    for (const field of [ATTACK, DEFENSE, DAMAGE_TAKEN, DAMAGE_DEALT]) {
      const buff = readLayer(copy, field, LASTING) - readField(printed, field);
      // What has weakened one copy does not drag down the others.
      if (field === DAMAGE_TAKEN ? buff < 0 : buff > 0) addToStat(scope, merged, field, buff, LASTING);
    }
    changeKeywords(scope, merged, readLayer(copy, KEYWORDS, LASTING), 0, LASTING);
    takeAway(scope, copy);
  }
  side.hand.push(merged);
  return merged;
}

/** Merges the first three copies that the player has, if any, into a card in their hand, even a full one. */
export function mergeCopies(scope: Scope): Unit | undefined {
  const [side] = scope.table.sides;
  const isReady = (unit: Unit): boolean => copiesHeld(side, unit.card) >= COPIES_TO_MERGE && canMerge(scope, unit);
  const ready = side.hand.find(isReady) ?? side.board.find(isReady);
  return ready && merge(scope, side, ready.card);
}
