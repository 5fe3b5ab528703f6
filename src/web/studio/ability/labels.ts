import { MOMENTS } from '../../../abilities/triggers.ts';
import type { AbilityColumn } from '../words/candidates.ts';

const SUBJECT_LABELS: Readonly<Record<string, string | undefined>> = {
  this: 'this card',
  friend: 'another card of yours',
  enemy: 'an enemy card',
  any: 'any card',
};

const LABELS: Partial<Record<AbilityColumn, ReadonlyMap<string, string>>> = {
  trigger: new Map([
    ['turn start', 'your turn starts'],
    ['turn end', 'your turn ends'],
    ['combat start', 'combat starts'],
    ['activated', 'you activate it'],
    ['passive', 'it is in play (always on)'],
  ]),
  position: new Map([
    ['', 'all'],
    ['all', 'all'],
    ['this', 'this card'],
    ['others', 'all the others'],
    ['adjacent', 'its neighbours'],
    ['ahead', 'the card ahead'],
    ['behind', 'the card behind'],
    ['opposite', 'the card opposite'],
    ['cause', 'the card that set it off'],
    ['foe', 'its foe'],
    ['same', 'the same targets as before'],
    ['first', 'the first'],
    ['last', 'the last'],
    ['random', 'one at random'],
    ['random 2', 'two at random'],
    ['chosen', 'one you choose'],
    ['others | random', 'another at random'],
    ['others | chosen', 'another you choose'],
  ]),
  location: new Map([
    ['', 'the usual place'],
    ['me', 'you'],
    ['enemy', 'your opponent'],
  ]),
};

/** A word of the sheet as it reads in the builder's sentence. One with no label of its own reads as itself. */
export function labelOf(column: AbilityColumn, word: string): string {
  const label = LABELS[column]?.get(word);
  if (label !== undefined) return label;
  if (column === 'position') return word.replace(/^(?=highest|lowest)/, 'the ');
  if (column === 'location')
    return word.replace(/^my /, 'your ').replace(/^(?=enemy (board|hand|deck|discard)$|shop$)/, 'the ');
  const moment = column === 'trigger' && MOMENTS.find((one) => one.hasSubject && word.endsWith(` ${one.word}`));
  if (!moment) return word;
  const subject = word.slice(0, -moment.word.length - 1);
  return `${SUBJECT_LABELS[subject] ?? `the ${subject}`} ${moment.phrase}`;
}
