/** Reads a card's `abilities` cell. */

import type { Row, Sheet } from '../../core/reading/sheet.ts';
import { fold, quote } from '../../core/words.ts';
import type { Ability } from '../ability.ts';
import type { PrintedCard } from '../dialect.ts';
import type { Library } from '../expressions/terms.ts';
import { KEYWORD_LIST } from '../keywords.ts';
import { GONE } from '../play/unit.ts';
import type { Aim } from '../targets.ts';
import { ACTIVATED, PLAYED, SELF } from '../triggers.ts';
import { isNeighbour } from './aiming.ts';

export const MOST_ABILITIES_ON_A_CARD = 16;

/** By id. A faulty row is there as undefined, so that the cards which use it are not blamed too. */
export type Abilities = ReadonlyMap<string, Ability | undefined>;

const needsABody = ({ group, zones }: Aim): boolean =>
  isNeighbour(group) || ((group === 'this' || group === 'cause') && ((zones >> GONE) & 1) === 0);

const isPlain = ({ wording, modifiers, aim }: Ability): boolean =>
  wording.notes.length === 0 && modifiers.every === 1 && !modifiers.required && aim.group !== 'same';

const areOptions = (before: Ability | undefined, ability: Ability): boolean =>
  before?.wording.when === ability.wording.when &&
  before.wording.condition === ability.wording.condition &&
  isPlain(before) &&
  isPlain(ability);

function unknownAbility(typed: string, abilities: Abilities, library: Library): string {
  if (abilities.size === 0)
    return `unknown ability ${quote(typed)}: the game has none. Add abilities.csv (in a workbook, a sheet named abilities) with a row for it.`;
  if (typed.includes(',') && typed.split(',').every((part) => abilities.has(fold(part))))
    return `${quote(typed)} has commas between its ids. Put | between them.`;
  if (KEYWORD_LIST.some(({ word }) => word === fold(typed)))
    return `${quote(typed)} is a keyword, not an ability. Put it in a column named "keywords".`;
  const problem = library.unknown('ability', typed, abilities.keys());
  return problem.endsWith('?')
    ? problem
    : `${problem} This cell takes ids from the abilities sheet, with | between them.`;
}

export function warnOfUnused(sheet: Sheet, ids: readonly string[], cards: readonly Row[]): void {
  const listed = new Set(cards.flatMap((row) => row.cell('abilities').list().map(fold)));
  for (const [at, id] of ids.entries()) {
    if (id !== '' && !listed.has(id))
      sheet.rows[at]
        .cell('id')
        .warn(`no card uses ${quote(id)}. Put it in a card's "abilities" cell, or remove the row.`);
  }
}

export function abilitiesOf(row: Row, card: PrintedCard, abilities: Abilities, library: Library): Ability[] {
  const cell = row.cell('abilities');
  const ids = cell.list();
  if (ids.length > MOST_ABILITIES_ON_A_CARD)
    cell.error(`${ids.length} abilities are too many. The most is ${MOST_ABILITIES_ON_A_CARD}.`);
  for (const id of ids.filter((typed) => !abilities.has(fold(typed))))
    cell.error(unknownAbility(id, abilities, library));
  if (card.type === 'spell' && ids.length === 0)
    cell.warn('this spell has no ability, so playing it does nothing. Give it one.');
  const found = ids.flatMap((id) => abilities.get(fold(id)) ?? []);
  for (const [at, { id, moment, hears, aim }] of found.entries()) {
    if (card.type === 'spell' && (moment !== PLAYED || hears !== SELF)) {
      cell.error(
        `a spell never stays on the board, so ${quote(id)} would never act. A spell's trigger is "this played".`,
      );
    }
    if (card.type === 'spell' && needsABody(aim))
      cell.error(
        `a spell is never on the board, so the position "${aim.group}" of ${quote(id)} finds nothing. Try "chosen".`,
      );
    if (card.type === 'spell' && aim.exchanges)
      cell.error(`a spell has no stats, so ${quote(id)} has nothing to exchange them with. Try "buff" or "set stats".`);
    const before = found[at - 1];
    if (found[at].modifiers.or && found.length === ids.length && !areOptions(before, found[at])) {
      cell.error(
        `${quote(id)} has the modifier "or", so it must follow an ability with the same trigger and condition, and neither may have a chance, a cost, a limit or the position "same".`,
      );
    }
    if (
      aim.group === 'same' &&
      found.length === ids.length &&
      (before?.moment !== moment || before.hears !== hears || moment === ACTIVATED)
    ) {
      cell.error(
        `${quote(id)} uses the position "same", so it must follow an ability with the same trigger, other than "activated".`,
      );
    }
  }
  return found;
}
