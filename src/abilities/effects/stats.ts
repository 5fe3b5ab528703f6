/** Effects that change a card's numbers. Each can be lasting, for this turn, or a passive. */

import { series } from '../../core/words.ts';
import { requireResource } from '../dialect.ts';
import { parseAmount } from '../expressions/parser.ts';
import { addToStat, setStat } from '../play/layers.ts';
import { ATTACK, COST, DAMAGE_DEALT, DEFENSE, defenseLeft, PLAYER, readField, type Unit } from '../play/unit.ts';
import { isPointing } from '../targets.ts';
import { changeWorth } from '../worth/worth.ts';
import { CHANGEABLE, type Effect, type EffectDefinition, FIGHTERS, HELD } from './effect.ts';
import { announce, commonSource, given, moreOrLess, sayChanges, sayProportion, withSign } from './stat-words.ts';
import type { Values } from './values.ts';

function buff(values: Values): Effect {
  const { gauges = [] } = values.dialect;
  const changes = values.stats(gauges);
  const ofPlayer = changes.map((change) => (change.field === DEFENSE ? { ...change, name: 'health' } : change));
  return {
    amounts: changes.map(({ amount }) => amount),
    apply(scope, target, amounts, layer) {
      const player = target.zone === PLAYER;
      const made = scope.log && changes.map(() => 0);
      for (let at = 0; at < changes.length; at++) {
        const { field } = changes[at];
        const change = player && field === ATTACK ? 0 : addToStat(scope, target, field, amounts[at], layer);
        if (made) made[at] = change;
      }
      if (made?.some((change) => change !== 0))
        announce(
          scope,
          target,
          layer,
          `gets ${sayChanges(player ? ofPlayer : changes, made.map(withSign), values.dialect)}`,
        );
    },
    gauges: gauges.filter((gauge) => changes.some(({ field }) => field === gauge.field)),
    onCardsOnly: changes.some(({ field, amount }) => field === ATTACK && amount.value !== 0),
    say(words) {
      const inProportion = words.passive ? undefined : sayProportion(changes, words);
      if (inProportion !== undefined) return inProportion;
      const amounts = changes.map(({ amount }) => words.signed(amount));
      const players = words.aim.places.length > 0 && words.aim.places.every(({ zone }) => zone === PLAYER);
      return given(words, sayChanges(players ? ofPlayer : changes, amounts, values.dialect), 'get', 'gets');
    },
    worth(scope, target, amounts) {
      let worth = 0;
      for (let at = 0; at < changes.length; at++) worth += changeWorth(scope, target, changes[at].field, amounts[at]);
      return worth;
    },
  };
}

export const presentStat = (unit: Unit, field: number): number =>
  field === DEFENSE ? defenseLeft(unit) : readField(unit, field);

function setStats(values: Values): Effect {
  const changes = values.stats();
  const { combat } = values.dialect;
  const sayValues = (amounts: readonly string[]): string =>
    combat && changes.length === 2 && changes[0].field === ATTACK
      ? amounts.join('/')
      : series(changes.map(({ name }, at) => `${amounts[at]} ${name}`));
  return {
    amounts: changes.map(({ amount }) => amount),
    apply(scope, target, amounts, layer) {
      for (let at = 0; at < changes.length; at++)
        setStat(scope, target, changes[at].field, Math.max(0, amounts[at]), layer);
      if (scope.log)
        announce(
          scope,
          target,
          layer,
          `${combat && changes.length === 2 ? 'becomes' : 'now has'} ${sayValues(amounts.map((amount) => String(Math.max(0, amount))))}`,
        );
    },
    say(words) {
      const names = words.their(series(changes.map(({ name }) => name)));
      const [first, second] = changes.map(({ amount }) => amount);
      if (!words.passive && changes.length === 2 && first.stat === changes[1].name && second.stat === changes[0].name)
        return `swap ${names}`;
      const source = changes.length === 2 && !words.passive ? commonSource(changes) : undefined;
      if (source?.endsWith("'s")) return `set ${words.their('stats')} to ${source}`;
      const alike = changes.every(({ amount }) => amount.text === first.text);
      const each = alike
        ? [words.aim.group === 'this' ? first.text.replaceAll("this card's", 'its') : first.text]
        : changes.map(({ amount }) => words.amount(amount));
      const amounts = combat && changes[0].field === ATTACK ? each.join('/') : series(each);
      if (!words.passive) return `set ${names} to ${amounts}`;
      return `${names} ${changes.length > 1 ? 'are' : 'is'} ${alike && first.value === undefined ? 'equal to ' : ''}${amounts}`;
    },
    worth(scope, target, amounts) {
      let worth = 0;
      for (let at = 0; at < changes.length; at++) {
        const { field } = changes[at];
        worth += changeWorth(scope, target, field, Math.max(0, amounts[at]) - presentStat(target, field));
      }
      return worth;
    },
    changes: (_scope, target, amounts) => changes.some(({ field }, at) => presentStat(target, field) !== amounts[at]),
  };
}

/** A change to one number, which reads as so much `more` or `less`. */
export function shift(
  values: Values,
  typed: string,
  field: number,
  verb: string,
  noun: string,
  worthOfOne: number,
): Effect {
  const amount = parseAmount(typed, values.reading);
  const phrase = (signed: string): string => moreOrLess(signed) + noun;
  return {
    amounts: [amount],
    apply(scope, target, amounts, layer) {
      const made = addToStat(scope, target, field, amounts[0], layer);
      if (scope.log && made !== 0) announce(scope, target, layer, `${verb}s ${phrase(withSign(made))}`);
    },
    say(words) {
      const places = isPointing(words.aim.group) ? [] : words.aim.places;
      const spells = field === DAMAGE_DEALT && places.length > 0 && places.every(({ zone }) => zone === PLAYER);
      const subject = spells ? `${words.their('spells')} ${verb}` : words.doing(verb, `${verb}s`);
      const also = field === DAMAGE_DEALT && !spells && places.some(({ zone }) => zone === PLAYER);
      return `${subject} ${phrase(words.signed(amount))}${also ? " (a player's damage is their spells')" : ''}`;
    },
    worth: (_scope, _target, amounts) => worthOfOne * Math.max(-5, Math.min(5, amounts[0])),
  };
}

export const STAT_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'buff',
    summary: 'Adds to stats, or takes from them. Attack stops at 0. On a player, defense is maximum health.',
    values:
      'a change for each stat in order, such as `1 | 2` or `+1/+2`, or changes that name their stats, such as `+2 attack`',
    reach: CHANGEABLE | FIGHTERS,
    layered: true,
    monsters: true,
    build: buff,
  },
  {
    word: 'set stats',
    summary: 'Replaces stats and their buffs; passives still add to them. New defense is undamaged.',
    values: 'a value for each stat in order, such as `1 | 1`, or values that name their stats, such as `0 attack`',
    reach: CHANGEABLE,
    layered: true,
    monsters: true,
    replaces: true,
    build: setStats,
  },
  {
    word: 'change cost',
    summary: 'Makes cards in a hand or deck dearer or cheaper, down to 0.',
    values: 'a change, such as `-1`',
    reach: HELD,
    layered: true,
    build(values) {
      requireResource(values.dialect, 'change cost');
      return shift(values, values.next(), COST, 'cost', '', -1);
    },
  },
];
