/** How a change to a card's numbers or keywords reads, in rules text and in the log. */

import { series } from '../../core/words.ts';
import type { Dialect } from '../dialect.ts';
import type { Scope } from '../play/scope.ts';
import { ATTACK, DEFENSE, type Layer, PASSIVE, TEMPORARY, type Unit } from '../play/unit.ts';
import type { Words } from './effect.ts';
import type { StatChange } from './values.ts';

export function withSign(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function announce(scope: Scope, target: Unit, layer: Layer, text: string): void {
  if (layer === PASSIVE) return;
  const span = layer === TEMPORARY ? ` this ${scope.catalogue.dialect.turnNoun}` : '';
  scope.log?.push({ type: 'changed', unit: scope.ref(target), text: text + span, cause: scope.why() });
}

/** `+1/+2`, `+2 attack`, `+5 to every stat`. */
export function sayChanges(
  changes: readonly Pick<StatChange, 'name' | 'field'>[],
  amounts: readonly string[],
  dialect: Dialect,
): string {
  const shown = changes.map(({ name }, at) => ({ name, amount: amounts[at] })).filter(({ amount }) => amount !== '+0');
  if (shown.length === 0) return `+0 ${changes[0].name}`;
  const isPair = changes.length === 2 && changes[0].field === ATTACK && changes[1].field === DEFENSE;
  if (dialect.combat && shown.length === 2 && isPair) return amounts.join('/');
  if (!dialect.combat && shown.length > 2 && shown.length === dialect.stats.length && new Set(amounts).size === 1)
    return `${amounts[0]} to every stat`;
  return series(shown.map(({ name, amount }) => `${amount} ${name}`));
}

export function given(words: Words, what: string, many: string, one: string): string {
  if (words.passive) return `${words.doing('have', 'has')} ${what}`;
  if (words.terse && words.aim.group === 'this') return `gain ${what}`;
  // `give a unit without Shield Shield` would stumble.
  if (words.terse && / with(out)? /.test(words.targets)) return `give ${what} to ${words.targets}`;
  const subject = words.aim.group === 'this' || words.targets === 'yourself';
  return subject ? `${words.doing(many, one)} ${what}` : `give ${words.targets} ${what}`;
}

/** What every amount says before the name of its own stat, if that is the same: `half this card's`. */
export function commonSource(changes: readonly StatChange[]): string | undefined {
  const source = /^(.*(?:'s|\bits)) /.exec(changes[0].amount.text)?.[1];
  const plain = changes.every(({ amount, name }) => !amount.compound && amount.text === `${source} ${name}`);
  return plain ? source : undefined;
}

/** For a buff that is a share of the same stats: `raise its attack by 25%`, `add this card's stats to it`. */
export function sayProportion(changes: readonly StatChange[], words: Words): string | undefined {
  const source = words.terse ? commonSource(changes) : undefined;
  if (source === undefined) return undefined;
  const stats = changes.length === 1 ? changes[0].name : 'stats';
  const own = /^(?:(half|\d+%)(?: of)? )?its$/.exec(
    words.aim.group === 'this' ? source.replace("this card's", 'its') : source,
  );
  if (own === null) return `add ${source} ${stats} to ${words.targets}`;
  return own[1] === undefined ? `double ${words.their(stats)}` : `raise ${words.their(stats)} by ${own[1]}`;
}

export const moreOrLess = (signed: string): string => `${signed.slice(1)} ${signed.startsWith('−') ? 'less' : 'more'}`;
