import { fold, intern } from '../core/words.ts';
import { WordingError } from './dialect.ts';
import type { Expression } from './expressions/expression.ts';
import { findStat } from './expressions/names.ts';
import { constant, type Reading } from './expressions/terms.ts';
import type { Place } from './locations.ts';
import { unknownWord } from './reading/hints.ts';

/** Positions that say which of a location's cards are candidates. */
export const GROUPS = {
  all: 'Every card there. The default.',
  this: "The ability's own card.",
  others: "Every card there but the ability's own.",
  adjacent: 'Its neighbours on each side. For a card that has just died, those beside where it stood.',
  ahead: 'Its neighbour to the left.',
  behind: 'Its neighbour to the right.',
  opposite: 'The enemy card in the same position.',
  cause: 'The card that set off the trigger.',
  foe: 'The other card in an attack, hit, death or round.',
  same: "The targets of the card's previous ability, which must have the same trigger; or the cards that it summoned, revived, transformed, drew, created or returned. `same | adjacent` is their neighbours.",
} as const;

/** Positions that take some of the candidates, after the filter. A number may follow: `random 2`. */
export const PICKS = {
  first: 'The leftmost; in a deck, the top card.',
  last: 'The rightmost; in a deck, the bottom card.',
  random: 'Different cards, taken at random.',
  chosen: "The ability's owner chooses.",
  highest: 'The one with the most of a stat, as in `highest attack`. The leftmost, on a tie.',
  lowest: 'The one with the least of a stat, as in `lowest defense`. The leftmost, on a tie.',
} as const;

export type Group = keyof typeof GROUPS;
export type Pick = keyof typeof PICKS;

export interface Position {
  readonly group: Group;
  /** With the group `same`: whether the neighbours of those targets are meant. */
  readonly beside: boolean;
  readonly pick: Pick | undefined;
  /** How many a pick takes. */
  readonly count: Expression;
  /** The stat that `highest` and `lowest` compare. */
  readonly by: Expression | undefined;
}

/** Which units an ability acts on. */
export interface Aim extends Position {
  /** Empty when the group alone says where. */
  readonly places: readonly Place[];
  /** The zones, as bits, in which the effect can act. */
  readonly zones: number;
  readonly filter: Expression | undefined;
  /** Whether each target stands for its owner. */
  readonly players: boolean;
  /** Whether `same`, in the next ability, means the cards that this one brings and not its targets. */
  readonly brings: boolean;
  /** Whether spells are passed over. */
  readonly monsters: boolean;
  /** Whether the ability's own card must be on the board. */
  readonly exchanges: boolean;
  /** Whether every unit at its location is sure to be a candidate, so that none need be checked. */
  readonly takesAll: boolean;
}

/** Groups that name their cards outright, wherever they are. */
export const isPointing = (group: Group): boolean =>
  group === 'this' || group === 'cause' || group === 'foe' || group === 'same';

const MOST_PICKED = 1000;

/** At most one group and one pick: `others | random 2`. */
export function parsePosition(items: readonly string[], reading: Reading): Position {
  let position: Position = { group: 'all', beside: false, pick: undefined, count: constant(1), by: undefined };
  if (items.map(fold).sort().join() === 'adjacent,same') return { ...position, group: 'same', beside: true };
  const said = new Map<'group' | 'pick', string>();
  for (const item of items) {
    const [, typed = '', rest = ''] = /^(\S+) ?(.*)$/.exec(fold(item)) ?? [];
    const word = intern(typed);
    const kind = Object.hasOwn(GROUPS, word) && rest === '' ? 'group' : Object.hasOwn(PICKS, word) ? 'pick' : undefined;
    if (kind === undefined) {
      const ranked = reading.dialect.stats.flatMap(({ id }) => [`highest ${id}`, `lowest ${id}`]);
      throw unknownWord('position', item, [...Object.keys(GROUPS), 'first', 'last', 'random', 'chosen', ...ranked]);
    }
    if (said.has(kind)) throw new WordingError(`"${said.get(kind)}" and "${item}" cannot go together. Keep one.`);
    said.set(kind, item);
    if (kind === 'group') position = { ...position, group: word as Group };
    else if (word === 'highest' || word === 'lowest')
      position = { ...position, pick: word, by: findStat(rest, reading) };
    else {
      if (/^others?$/.test(rest)) throw unknownWord('position', item, []);
      const count = rest === '' ? 1 : Number(rest);
      if (!Number.isInteger(count) || count < 1 || count > MOST_PICKED) {
        throw new WordingError(`"${item}" needs a whole number from 1 to ${MOST_PICKED}, as in "${word} 2".`);
      }
      position = { ...position, pick: word as Pick, count: constant(count) };
    }
  }
  return position;
}
