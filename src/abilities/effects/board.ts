/** Effects that move or copy cards to the board, or change which card stands there. */

import { changeKeywords, setStat, spare, takeOnFields } from '../play/layers.ts';
import { boardHasRoom, createInHand, moveLastTo, placeOnBoard, summon, takeAway } from '../play/movement.ts';
import type { Scope } from '../play/scope.ts';
import { berth } from '../play/slots.ts';
import { areAllied, zoneOf } from '../play/table.ts';
import {
  BOARD,
  DECK,
  DISCARD,
  DOUBLED,
  defenseLeft,
  GONE,
  LARGEST,
  LASTING,
  SILENCED,
  UNIQUE,
  type Unit,
} from '../play/unit.ts';
import { withArticle } from '../text/wording.ts';
import { bodyWorth, printedWorth, unitWorth, WORTH_OF_A_CARD } from '../worth/worth.ts';
import { ANY_CARD, CHANGEABLE, type EffectDefinition, FALLEN, HELD, ON_BOARD } from './effect.ts';

/** For an effect whose gain goes to the ability's owner, whoever owns the target. */
export const forAbilityOwner = ({ table, seat }: Scope, target: Unit, worth: number): number =>
  areAllied(table, target.owner, seat) ? worth : -worth;

function hush(unit: Unit): void {
  unit.flags |= SILENCED;
  unit.moments = unit.watches = 0;
}

/** A new unit of the ability's owner, with the original's lasting changes and damage if it is on the board. */
function duplicate(scope: Scope, original: Unit): Unit {
  const copy = scope.make(original.card, scope.seat, GONE);
  if (original.zone !== BOARD) return copy;
  takeOnFields(scope, copy, original);
  copy.flags |= original.flags & DOUBLED;
  if (original.flags & SILENCED) hush(copy);
  copy.damage = Math.min(original.damage, copy.defense - 1);
  return copy;
}

export const BOARD_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'revive',
    summary:
      "Moves monsters from a discard pile to the board of the ability's owner, as printed. They are summoned, not played.",
    values: 'nothing, or how many to take at random, such as `1`',
    reach: FALLEN,
    brings: true,
    home: DISCARD,
    monsters: true,
    build: (values) => ({
      amounts: [],
      count: values.left > 0 ? values.amount() : undefined,
      apply(scope, target) {
        const { seat } = scope;
        if (boardHasRoom(scope, seat) && takeAway(scope, target))
          summon(scope, scope.make(target.card, seat, GONE), seat);
      },
      say: (words) => `revive ${words.taken}`,
      worth: (scope, target) =>
        forAbilityOwner(scope, target, boardHasRoom(scope, scope.seat) ? printedWorth(scope.cardOf(target)) : 0),
    }),
  },
  {
    word: 'recruit',
    summary: "Moves monsters from a deck or hand to their owner's board. They are summoned, not played.",
    values: 'nothing, or how many to take at random, such as `1`',
    reach: HELD,
    home: DECK,
    monsters: true,
    build: (values) => ({
      amounts: [],
      count: values.left > 0 ? values.amount() : undefined,
      apply(scope, target) {
        if (boardHasRoom(scope, target.owner) && takeAway(scope, target)) summon(scope, target, target.owner);
      },
      say: (words) =>
        `put ${words.taken} into play${words.own ? '' : ` on ${words.plural ? "their owners'" : "its owner's"} side`}`,
      worth: (scope, target) => printedWorth(scope.cardOf(target)),
    }),
  },
  {
    word: 'copy',
    summary:
      "Gives the ability's owner a copy of each target. A monster in play is copied to the board as it stands; any other card goes to the hand as printed.",
    values: 'nothing, or where the copy goes: `board` or `hand`',
    reach: ANY_CARD,
    build(values) {
      const where = values.left > 0 ? values.word(['board', 'hand']) : values.onBoard ? 'board' : 'hand';
      return {
        amounts: [],
        apply(scope, target) {
          if (target.flags & UNIQUE) return;
          if (where === 'hand') createInHand(scope, target.card, scope.seat);
          else if (scope.cardOf(target).type === 'monster' && boardHasRoom(scope, scope.seat))
            summon(scope, duplicate(scope, target), scope.seat);
        },
        say(words) {
          const copies =
            words.plural && words.aim.pick !== undefined ? `copies of ${words.targets}` : `a copy of ${words.each}`;
          return where === 'hand' ? `add ${copies} to your hand` : `summon ${copies}`;
        },
        worth: (scope, target) =>
          forAbilityOwner(
            scope,
            target,
            target.flags & UNIQUE
              ? 0
              : where === 'hand'
                ? WORTH_OF_A_CARD + unitWorth(scope, target) / 10
                : unitWorth(scope, target),
          ),
      };
    },
  },
  {
    word: 'transform',
    summary: 'Turns cards into another, as printed, in the same place. Nothing dies and nothing is summoned.',
    values: "a monster's id, or `random`",
    reach: CHANGEABLE,
    brings: true,
    build(values) {
      const source = values.card(true);
      return {
        amounts: [],
        apply(scope, target) {
          const card = source.draw(scope);
          if (card === undefined) return;
          const from = scope.ref(target);
          const zone = target.zone;
          const unit = scope.make(card, from.seat, zone);
          takeAway(scope, target, true);
          unit.serial = from.serial;
          unit.resource = target.resource;
          const list = zoneOf(scope.table, from.seat, zone);
          if (zone === BOARD) placeOnBoard(scope, unit, from.seat);
          else list.push(unit);
          moveLastTo(list, target.gap);
          scope.log?.push({ type: 'transformed', unit: scope.ref(unit), from, cause: scope.why() });
        },
        say: (words) => `transform ${words.targets} into ${words.plural ? source.many : withArticle(source.one)}`,
        worth: (scope, target) =>
          (printedWorth(source.typical(scope)) - unitWorth(scope, target)) * (target.zone === DECK ? 0.3 : 1),
      };
    },
  },
  {
    word: 'take control',
    summary:
      "Moves enemy monsters to the board of the ability's owner, if there is room. They cannot attack until that player's next turn.",
    values: '',
    reach: ON_BOARD,
    hostile: true,
    build: () => ({
      amounts: [],
      apply(scope, target) {
        if (target.owner === scope.seat || !boardHasRoom(scope, scope.seat)) return;
        takeAway(scope, target);
        placeOnBoard(scope, target, scope.seat);
        const { slotted, boardLimit } = scope.catalogue.dialect;
        if (slotted) berth(scope.table, target, target, boardLimit);
        scope.tell('stolen', target);
      },
      say: (words) => `take control of ${words.targets}`,
      worth: (scope, target) => (target.owner === scope.seat ? 0 : -2 * unitWorth(scope, target)),
    }),
  },
  {
    word: 'silence',
    summary: "Takes away a card's abilities, keywords and buffs. It never kills.",
    values: '',
    reach: ON_BOARD,
    build: () => ({
      amounts: [],
      apply(scope, target) {
        const living = defenseLeft(target) > 0;
        takeOnFields(scope, target, scope.catalogue.printed[target.card]);
        changeKeywords(scope, target, 0, scope.cardOf(target).keywords, LASTING);
        for (const { field } of scope.catalogue.dialect.gauges ?? []) setStat(scope, target, field, 0, LASTING);
        hush(target);
        if (living) spare(target, LARGEST);
        scope.tell('silenced', target);
      },
      say: (words) => `silence ${words.targets}`,
      worth(scope, target) {
        const { numbers } = scope.cardOf(target);
        if (!scope.catalogue.dialect.combat) return -3;
        return bodyWorth(numbers[0], Math.max(1, numbers[1] - target.damage), 0) - unitWorth(scope, target);
      },
    }),
  },
];
