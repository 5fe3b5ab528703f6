/** The cards and players that an expression can speak of. */

import { refuseLacking, WordingError } from '../dialect.ts';
import type { Scope } from '../play/scope.ts';
import { neighbour } from '../play/select.ts';
import { opponentOf, playerOf } from '../play/table.ts';
import type { Unit } from '../play/unit.ts';
import { MOMENTS, SELF } from '../triggers.ts';
import { READS_TABLE, READS_TARGET, type Reading } from './terms.ts';

export interface Holder {
  readonly unit: (scope: Scope) => Unit;
  readonly name: string;
  readonly whose: string;
  readonly reads: number;
}

export const HOLDERS = {
  origin: "The ability's own card. `this` means the same.",
  target: 'Each target in turn; in a filter, the candidate.',
  cause: 'The card that set off the trigger.',
  foe: 'The other card in an attack, hit, death or round.',
  ahead: 'The card to the left of this one. Where there is none, every number is 0.',
  behind: 'The card to its right.',
  opposite: 'The enemy card in the same position.',
  me: "The card's owner.",
  enemy: 'The opponent.',
} as const;

/** What rules text calls the other card of a trigger. Throws if the trigger has none. */
export function foeName({ trigger, dialect }: Reading): string {
  const { foe, word } = MOMENTS[trigger.moment];
  const name = foe ?? (dialect.combat ? undefined : 'the opposing card');
  if (name === undefined) throw new WordingError(`there is no "foe" when the trigger is "${word}".`);
  return name.replace('monster', dialect.noun);
}

export function causeName({ trigger }: Reading): string {
  return trigger.hears === SELF ? 'this card' : 'that card';
}

const NEIGHBOUR_NAMES = { ahead: 'the left neighbour', behind: 'the right neighbour', opposite: 'the opposite card' };

export function findHolder(word: string, reading: Reading): Holder | undefined {
  const named = (name: string, unit: Holder['unit']): Holder => ({
    unit,
    name,
    whose: `${name}'s`,
    reads: READS_TABLE,
  });
  switch (word) {
    case 'origin':
    case 'this':
      return named('this card', (scope) => scope.origin);
    case 'target':
      return { unit: (scope) => scope.target, name: 'it', whose: 'its', reads: READS_TARGET };
    case 'cause':
      return named(causeName(reading), (scope) => scope.cause);
    case 'foe':
      return named(foeName(reading), (scope) => scope.foe);
    case 'ahead':
    case 'behind':
    case 'opposite':
      refuseLacking(reading.dialect, word);
      return named(NEIGHBOUR_NAMES[word], (scope) => neighbour(scope, scope.origin, word));
    case 'me':
      return { ...named('you', ({ table, seat }) => playerOf(table, seat)), whose: 'your' };
    case 'enemy':
      return named('your opponent', ({ table, seat }) => playerOf(table, opponentOf(table, seat)));
    default:
      return undefined;
  }
}
