/** Effects that put cards on the board, or change which card stands there. */
import { derive, dropLayer, spare } from '../layers.ts';
import { boardHasRoom, createInHand, placeOnBoard, summon, takeAway } from '../movement.ts';
import { MOST_WORK } from '../queue.ts';
import type { Scope } from '../scope.ts';
import { zoneOf } from '../table.ts';
import {
  BOARD,
  CARD,
  DAMAGE,
  DECK,
  DEFENSE,
  DISCARD,
  defenseLeft,
  FLAGS,
  GAP,
  GONE,
  KEYWORDS,
  LARGEST,
  LASTING,
  LAYERS,
  OWNER,
  SERIAL,
  SILENCED,
  statField,
  TEMPORARY,
  type Unit,
  ZONE,
} from '../unit.ts';
import { withArticle } from '../wording.ts';
import { bodyWorth, printedWorth, unitWorth, WORTH_OF_A_CARD } from '../worth.ts';
import { ANY_CARD, CHANGEABLE, type EffectDefinition, FALLEN, ON_BOARD } from './effect.ts';

/** For an effect whose gain goes to the ability's owner, whoever owns the target. */
const forAbilityOwner = ({ cells, table, seat }: Scope, target: Unit, worth: number): number =>
  table.teams[cells[target + OWNER]] === table.teams[seat] ? worth : -worth;

const roomOnBoard = (scope: Scope, seat: number): number =>
  scope.catalogue.dialect.boardLimit - zoneOf(scope.table, seat, BOARD).length;

/** A new unit of the ability's owner, with the original's lasting changes and damage if it is on the board. */
function duplicate(scope: Scope, original: Unit): Unit {
  const copy = scope.make(scope.cells[original + CARD], scope.seat, GONE);
  const { cells, catalogue } = scope;
  if (cells[original + ZONE] !== BOARD) return copy;
  for (let field = KEYWORDS; field < statField(catalogue.stats); field += LAYERS)
    cells[copy + field + LASTING] = cells[original + field + LASTING];
  derive(scope, copy);
  cells[copy + FLAGS] = cells[original + FLAGS] & SILENCED;
  cells[copy + DAMAGE] = Math.min(cells[original + DAMAGE], cells[copy + DEFENSE] - 1);
  return copy;
}

export const BOARD_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'summon',
    summary: "Puts new monsters on a player's board, beside this card. They are summoned, not played.",
    values: "a card's id or `random` (the filter says which), and optionally a count, such as `minion | 2`",
    reach: 'players',
    filtersCards: true,
    build(values) {
      const source = values.card(true);
      const count = values.amount(1);
      return {
        amounts: [count],
        apply(scope, player, amounts) {
          const seat = scope.cells[player + OWNER];
          for (let made = 0; made < amounts[0] && boardHasRoom(scope, seat) && scope.work <= MOST_WORK; made++) {
            const card = source.draw(scope);
            if (card === undefined) return;
            summon(scope, scope.make(card, seat, GONE), seat);
          }
        },
        say: (words) => `${words.order('summon')} ${words.several(count, source.one, source.many)}`,
        worth: (scope, player, amounts) =>
          Math.max(0, Math.min(amounts[0], roomOnBoard(scope, scope.cells[player + OWNER]), 20)) *
          printedWorth(source.typical(scope)),
      };
    },
  },
  {
    word: 'revive',
    summary:
      "Moves monsters from a discard pile to the board of the ability's owner, as printed. They are summoned, not played.",
    values: 'nothing, or how many to take at random, such as `1`',
    reach: FALLEN,
    home: DISCARD,
    monsters: true,
    build: (values) => ({
      amounts: [],
      count: values.left > 0 ? values.amount() : undefined,
      apply(scope, target) {
        const { seat } = scope;
        if (boardHasRoom(scope, seat) && takeAway(scope, target))
          summon(scope, scope.make(scope.cells[target + CARD], seat, GONE), seat);
      },
      say: (words) => `revive ${words.targets.replace(/ in (?=(your|either)( opponent's)? discard)/g, ' from ')}`,
      worth: (scope, target) =>
        forAbilityOwner(scope, target, boardHasRoom(scope, scope.seat) ? printedWorth(scope.cardOf(target)) : 0),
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
          if (where === 'hand') createInHand(scope, scope.cells[target + CARD], scope.seat);
          else if (scope.cardOf(target).type === 'monster' && boardHasRoom(scope, scope.seat))
            summon(scope, duplicate(scope, target), scope.seat);
        },
        say: (words) =>
          where === 'hand' ? `add a copy of ${words.targets} to your hand` : `summon a copy of ${words.targets}`,
        worth: (scope, target) =>
          forAbilityOwner(
            scope,
            target,
            where === 'hand' ? WORTH_OF_A_CARD + unitWorth(scope, target) / 10 : unitWorth(scope, target),
          ),
      };
    },
  },
  {
    word: 'transform',
    summary: 'Turns cards into another, as printed, in the same place. Nothing dies and nothing is summoned.',
    values: "a monster's id, or `random`",
    reach: CHANGEABLE,
    build(values) {
      const source = values.card(true);
      return {
        amounts: [],
        apply(scope, target) {
          const card = source.draw(scope);
          if (card === undefined) return;
          const from = scope.ref(target);
          const zone = scope.cells[target + ZONE];
          const unit = scope.make(card, from.seat, zone);
          takeAway(scope, target);
          const at = scope.cells[target + GAP];
          scope.cells[unit + SERIAL] = from.serial;
          if (zone === BOARD) placeOnBoard(scope, unit, from.seat, at);
          else zoneOf(scope.table, from.seat, zone).splice(at, 0, unit);
          scope.log?.push({ type: 'transformed', unit: scope.ref(unit), from, cause: scope.why() });
        },
        say: (words) => `transform ${words.targets} into ${withArticle(source.one)}`,
        worth: (scope, target) =>
          (printedWorth(source.typical(scope)) - unitWorth(scope, target)) *
          (scope.cells[target + ZONE] === DECK ? 0.3 : 1),
      };
    },
  },
  {
    word: 'take control',
    summary:
      "Moves enemy monsters to the board of the ability's owner, if there is room. They cannot attack until that player's next turn.",
    values: '',
    reach: ON_BOARD,
    build: () => ({
      amounts: [],
      apply(scope, target) {
        if (scope.cells[target + OWNER] === scope.seat || !boardHasRoom(scope, scope.seat)) return;
        takeAway(scope, target);
        placeOnBoard(scope, target, scope.seat);
        scope.log?.push({ type: 'stolen', unit: scope.ref(target), cause: scope.why() });
      },
      say: (words) => `take control of ${words.targets}`,
      worth: (scope, target) => (scope.cells[target + OWNER] === scope.seat ? 0 : -2 * unitWorth(scope, target)),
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
        const { cells, catalogue } = scope;
        const printed = cells[target + CARD] * catalogue.stride;
        for (let stat = 0; stat < catalogue.stats; stat++) {
          const field = statField(stat) + LASTING;
          cells[target + field] = catalogue.templates[printed + field];
        }
        cells[target + KEYWORDS + LASTING] = 0;
        cells[target + FLAGS] |= SILENCED;
        const living = defenseLeft(cells, target) > 0;
        dropLayer(scope, target, TEMPORARY);
        if (living && catalogue.dialect.combat) spare(scope, target, LARGEST);
        scope.log?.push({ type: 'silenced', unit: scope.ref(target), cause: scope.why() });
      },
      say: (words) => `silence ${words.targets}`,
      worth(scope, target) {
        const { numbers } = scope.cardOf(target);
        if (!scope.catalogue.dialect.combat) return -3;
        return (
          bodyWorth(numbers[0], Math.max(1, numbers[1] - scope.cells[target + DAMAGE]), 0) - unitWorth(scope, target)
        );
      },
    }),
  },
];
