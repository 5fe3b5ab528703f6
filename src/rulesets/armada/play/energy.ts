/** Energy by colour: prices, and paying them. A colour is a place in `COLORS`. */
import { type Charge, WordingError } from '../../../abilities/dialect.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { LARGEST, type Unit } from '../../../abilities/play/unit.ts';
import { COLORS, type Color, type Pip } from '../../../core/looks/look.ts';
import { fold, quote, series, unknown } from '../../../core/words.ts';
import { BASE_PLACES, baseOf, FIRST_ENERGY } from './base.ts';

/** One coloured part of a price. */
export interface Need {
  readonly color: number;
  readonly amount: number;
}

export const needsOf = (pips: readonly Pip[]): Need[] =>
  pips.flatMap(({ color, amount }) => (color === 'any' ? [] : { color: COLORS.indexOf(color), amount }));

/** The parts of a price of `total`. One that has been lowered loses its uncoloured part, and then its last colours. */
export function pipsOf(total: number, needs: readonly Need[]): Pip[] {
  let left = total;
  const pips = needs.map(({ color, amount }): Pip => {
    const due = Math.min(amount, left);
    left -= due;
    return { color: COLORS[color], amount: due };
  });
  return [...pips, { color: 'any', amount: left } as const].filter(({ amount }) => amount > 0);
}

/** Reads parts such as `2 red` and `1`, of which there is at most one for each colour. Throws a `WordingError`. */
export function parsePips(items: readonly string[], colors: readonly Color[]): Pip[] {
  const pips = items.map((item): Pip => {
    const [, digits, word = 'any'] = /^(\d+) ?(?:(?!energy$)(\p{L}+))? ?(?:energy)?$/u.exec(fold(item)) ?? [];
    const amount = Number(digits);
    if (!(amount >= 1 && amount <= LARGEST))
      throw new WordingError(`${quote(item)} is not an amount of energy. Write it like "2 ${colors[0]}".`);
    const color = word === 'any' ? word : colors.find((known) => known === word);
    if (color === undefined) throw new WordingError(unknown('colour', word, [...colors, 'any']));
    return { color, amount };
  });
  if (new Set(pips.map(({ color }) => color)).size < pips.length)
    throw new WordingError('a colour is named twice. Keep one.');
  return pips;
}

export const canPay = (player: Unit, total: number, needs: readonly Need[]): boolean => {
  if (total > player.resource) return false;
  const base = baseOf(player);
  for (let at = 0, left = total; at < needs.length && left > 0; at++) {
    const { color, amount } = needs[at];
    if (base[FIRST_ENERGY + color] < Math.min(amount, left)) return false;
    left -= amount;
  }
  return true;
};

/** The price must be within the player's means. What is not owed in a colour comes from those with the most left. */
export const pay = (player: Unit, total: number, needs: readonly Need[]): void => {
  const base = baseOf(player);
  let left = total;
  player.resource -= total;
  for (let at = 0; at < needs.length; at++) {
    const due = Math.min(needs[at].amount, left);
    base[FIRST_ENERGY + needs[at].color] -= due;
    left -= due;
  }
  for (; left > 0; left--) {
    let richest = FIRST_ENERGY;
    for (let at = FIRST_ENERGY + 1; at < BASE_PLACES; at++) if (base[at] > base[richest]) richest = at;
    base[richest]--;
  }
};

export function logGain(scope: Scope, player: Unit, amount: number, color?: Color): void {
  if (amount !== 0) scope.log?.push({ type: 'gained', unit: scope.ref(player), amount, color, cause: scope.why() });
}

/** Changes a player's energy of one colour, which stays between 0 and `limit`. */
export const gainEnergy = (scope: Scope, player: Unit, color: number, amount: number, limit: number): void => {
  const base = baseOf(player);
  const held = base[FIRST_ENERGY + color];
  const change = Math.max(0 - held, Math.min(amount, Math.max(0, limit - held)));
  base[FIRST_ENERGY + color] += change;
  player.resource += change;
  if (scope.log) logGain(scope, player, change, COLORS[color]);
};

/** An ability's cost: `2`, `2 red` or `1 red + 2`. */
export function readCharge(typed: string, colors: readonly Color[]): Charge {
  const pips = parsePips(typed.split('+'), colors);
  const total = pips.reduce((sum, { amount }) => sum + amount, 0);
  const needs = needsOf(pips);
  const coloured = needs.map(({ color, amount }) => `${amount} ${COLORS[color]}`);
  const rest = pips.find(({ color }) => color === 'any')?.amount;
  return {
    total,
    text:
      needs.length === 0 ? `${total} energy` : `${series(coloured)} energy${rest ? ` and ${rest} of any colour` : ''}`,
    canBePaid: (player) => canPay(player, total, needs),
    pay: (player) => pay(player, total, needs),
  };
}
