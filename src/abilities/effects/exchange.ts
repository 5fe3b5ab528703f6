/** Effects that move stats between the ability's own card and its targets. */
import { series } from '../../core/words.ts';
import { doom } from '../play/damage.ts';
import { addToStat, readLayer, setStat } from '../play/layers.ts';
import { takeAway } from '../play/movement.ts';
import type { Scope } from '../play/scope.ts';
import { ATTACK, BOARD, DEFENSE, LASTING, PASSIVE, SHOP, type Unit } from '../play/unit.ts';
import { changeWorth, unitWorth } from '../worth/worth.ts';
import { forAbilityOwner } from './board.ts';
import { type Effect, type EffectDefinition, ON_BOARD } from './effect.ts';
import { announce, sayChanges, withSign } from './stat-words.ts';
import { presentStat } from './stats.ts';
import type { StatChange, Values } from './values.ts';

type Stat = Pick<StatChange, 'field' | 'name'>;

const ON_BOARD_OR_FOR_SALE = ON_BOARD | (1 << SHOP);

const bodyStats = ({ dialect: { stats } }: Values): Stat[] => [
  { field: ATTACK, name: stats[0].name },
  { field: DEFENSE, name: stats[1].name },
];

/** An exchange takes two: the ability's card, still on the board, and another. */
const canExchange = ({ origin }: Scope, target: Unit): boolean => origin.zone === BOARD && origin !== target;

/** What a card has to give of a stat. */
const holding = (unit: Unit, field: number): number => Math.max(0, presentStat(unit, field));

function addAll(scope: Scope, unit: Unit, stats: readonly Stat[], changes: readonly number[]): void {
  for (let at = 0; at < stats.length; at++) addToStat(scope, unit, stats[at].field, changes[at], LASTING);
  if (scope.log && changes.some((change) => change !== 0))
    announce(scope, unit, LASTING, `gets ${sayChanges(stats, changes.map(withSign), scope.catalogue.dialect)}`);
}

/** What it is worth to the target's owner that the target and the ability's card change by these amounts. */
function tradeWorth(scope: Scope, target: Unit, stats: readonly Stat[], gains: readonly number[]): number {
  let worth = 0;
  for (const [at, { field }] of stats.entries()) {
    if (target.zone !== SHOP) worth += changeWorth(scope, target, field, -gains[at]);
    worth += forAbilityOwner(scope, target, changeWorth(scope, scope.origin, field, gains[at]));
  }
  return worth;
}

function swapStats(values: Values): Effect {
  const both = bodyStats(values);
  const named = values.left > 0 ? values.word(both.map(({ name }) => name)) : undefined;
  const stats = both.filter(({ name }) => named === undefined || name === named);
  // Passives stay where they are, and would otherwise be counted twice.
  const own = (unit: Unit, field: number): number =>
    Math.max(field === DEFENSE ? 1 : 0, presentStat(unit, field) - readLayer(unit, field, PASSIVE));
  return {
    amounts: [],
    apply(scope, target) {
      if (!canExchange(scope, target)) return;
      const { origin } = scope;
      for (const { field } of stats) {
        const given = own(origin, field);
        setStat(scope, origin, field, own(target, field), LASTING);
        setStat(scope, target, field, given, LASTING);
      }
      for (const unit of scope.log ? [origin, target] : [])
        announce(
          scope,
          unit,
          LASTING,
          `now has ${series(stats.map(({ field, name }) => `${holding(unit, field)} ${name}`))}`,
        );
    },
    say: (words) => `swap ${named ?? 'stats'} with ${words.each}`,
    worth: (scope, target) =>
      tradeWorth(
        scope,
        target,
        stats,
        stats.map(({ field }) => own(target, field) - own(scope.origin, field)),
      ),
  };
}

function stealStats(values: Values): Effect {
  const stats = values.stats();
  if (stats.some(({ amount }) => (amount.value ?? 0) < 0)) values.misused();
  const loot = (target: Unit, amounts: readonly number[]): number[] =>
    stats.map(({ field }, at) => Math.max(0, Math.min(amounts[at], holding(target, field))));
  return {
    amounts: stats.map(({ amount }) => amount),
    apply(scope, target, amounts) {
      if (!canExchange(scope, target)) return;
      const taken = loot(target, amounts);
      addAll(
        scope,
        target,
        stats,
        taken.map((amount) => 0 - amount),
      );
      addAll(scope, scope.origin, stats, taken);
    },
    say(words) {
      const amounts = stats.map(({ amount }) => words.signed(amount));
      return `steal ${sayChanges(stats, amounts, values.dialect).replaceAll('+', '')} from ${words.each}`;
    },
    worth: (scope, target, amounts) => tradeWorth(scope, target, stats, loot(target, amounts)),
  };
}

function devour(values: Values): Effect {
  const stats = bodyStats(values);
  const meal = (target: Unit): number[] => stats.map(({ field }) => holding(target, field));
  return {
    amounts: [],
    quiet: true,
    apply(scope, target) {
      if (!canExchange(scope, target)) return;
      if (target.zone === BOARD) doom(scope, target, scope.origin);
      else {
        scope.tell('devoured', target);
        takeAway(scope, target);
      }
      addAll(scope, scope.origin, stats, meal(target));
    },
    say: (words) => `destroy ${words.targets} and gain ${words.plural ? 'their' : 'its'} stats`,
    worth(scope, target) {
      const gained = stats.reduce(
        (sum, { field }) => sum + changeWorth(scope, scope.origin, field, holding(target, field)),
        0,
      );
      return forAbilityOwner(scope, target, gained) - (target.zone === BOARD ? unitWorth(scope, target) : 0);
    },
  };
}

export const EXCHANGE_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'swap stats',
    inPlace: true,
    summary: 'This card and its target exchange their present stats, apart from what passives add.',
    values: 'nothing for both stats, or one of them, such as `attack`',
    reach: ON_BOARD_OR_FOR_SALE,
    monsters: true,
    exchanges: true,
    build: swapStats,
  },
  {
    word: 'steal stats',
    inPlace: true,
    summary: 'Takes stats from each target, as far as it has them, and adds them to this card.',
    values: 'an amount for each stat in order, such as `1 | 1`, or amounts that name their stats, such as `2 attack`',
    reach: ON_BOARD,
    monsters: true,
    exchanges: true,
    build: stealStats,
  },
  {
    word: 'devour',
    summary: 'Destroys each target, and adds its present stats to this card. A card in the shop is gone without dying.',
    values: '',
    reach: ON_BOARD_OR_FOR_SALE,
    monsters: true,
    exchanges: true,
    build: devour,
  },
];
