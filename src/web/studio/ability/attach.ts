import { ABILITY_COLUMNS } from '../../../abilities/reading/row.ts';
import { idFromName } from '../../../core/cards.ts';
import type { GameSource } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { endOf, putFields } from '../project/edits.ts';
import { type Fields, fieldsAt, itemsOf, namedRows, type RowPlace, unused, withSheet } from '../project/rows.ts';

/** The index of an ability's row, if it has one. */
export function abilityAt(source: GameSource, id: string | undefined): number | undefined {
  return namedRows(source, 'abilities').find((row) => row.id === id)?.at;
}

/** An id that no ability has, made from the card's name and the effect: `imp-damage`. */
export function newAbilityId(source: GameSource, card: RowPlace, effect: string): string {
  const { title, name, id } = fieldsAt(source, card.sheet, card.at);
  const words = `${title || name || id}`.match(/[\p{L}\p{N}]+/gu)?.slice(0, 3) ?? [];
  const taken = new Set(namedRows(source, 'abilities').map((row) => row.id));
  return unused(idFromName([...words, effect].join(' ')), (candidate) => taken.has(candidate));
}

function listed(source: GameSource, { sheet, at }: RowPlace): string[] {
  return itemsOf(fieldsAt(source, sheet, at).abilities ?? '');
}

/** Writes an ability's row, new or not, and lists it on a card that does not have it yet. */
export function withAbility(original: GameSource, card: RowPlace, id: string, fields: Fields): GameSource {
  const source = withSheet(original, 'abilities');
  const at = abilityAt(source, id) ?? endOf(source, 'abilities');
  const before = fieldsAt(source, 'abilities', at);
  const wanted: Fields = { ...fields, id: before.id || id };
  const changed = ABILITY_COLUMNS.filter((column) => (wanted[column] ?? '') !== (before[column] ?? ''));
  const written = putFields(
    source,
    'abilities',
    at,
    Object.fromEntries(changed.map((column) => [column, wanted[column] ?? ''])),
  );
  const ids = listed(source, card);
  if (ids.map(fold).includes(id)) return written;
  return putFields(written, card.sheet, card.at, { abilities: [...ids, id].join(' | ') });
}

/** Takes an ability off a card. Its row stays, for other cards. */
export function withoutAbility(source: GameSource, card: RowPlace, id: string): GameSource {
  const others = listed(source, card).filter((item) => fold(item) !== id);
  return putFields(source, card.sheet, card.at, { abilities: others.join(' | ') });
}
