import { CARD_COLUMNS } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { Book } from '../../core/reading/book.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { capitalise, fold, unknown } from '../../core/words.ts';

/** The column name that stands for the numbers in a card's abilities. */
export const ABILITIES = 'abilities';
const WHOLE_CARD = ['yes', 'true', '1', 'x'];
const NOTHING = ['no', 'false', '0'];

export type IsLocked = (card: CardIndex, column: string) => boolean;

/**
 * Reads the `locked` column of `cards`, and a list of further cards and columns. A word that names nothing is
 * refused, since ignoring it would change what the designer meant to keep.
 */
export function readLocks(game: Game, listed: readonly string[]): IsLocked {
  const stats = game.stats.map(({ id }) => id);
  const sheet = new Book(game.source).sheet('cards', [...CARD_COLUMNS, ...stats]);
  const columns = new Map([
    ...stats.map((id) => [fold(sheet.headers[sheet.columns.get(id) ?? -1] ?? id), id] as const),
    ['values', ABILITIES],
    ...[ABILITIES, ...stats].map((id) => [id, id] as const),
  ]);
  const everything = [...columns.values()];

  const cells = new Map(sheet.rows.map((row) => [row.number, row.cell('locked')]));
  const byCard = game.cards.map(({ row }) => {
    const words = (cells.get(row)?.list() ?? []).flatMap((item) => item.split(',')).map(fold);
    return words.flatMap((word) => {
      const column = columns.get(word);
      if (column !== undefined) return column;
      if (WHOLE_CARD.includes(word)) return everything;
      if (word === '' || NOTHING.includes(word)) return [];
      const fault = unknown('word', word, ['yes', 'no', ...columns.keys()]);
      throw new InputError(`${sheet.source.file} row ${row}, locked: ${fault}`);
    });
  });

  const everywhere = new Set<string>();
  for (const word of listed.map(fold).filter((typed) => typed !== '')) {
    const column = columns.get(word);
    const cards = game.cards.flatMap(({ id, name, title }, at) =>
      [id, name, title].map(fold).includes(word) ? at : [],
    );
    if (column === undefined && cards.length === 0) {
      const known = [...columns.keys(), ...game.cards.map(({ id }) => id)];
      throw new InputError(capitalise(unknown('card or column to lock', word, known)));
    }
    if (column !== undefined) everywhere.add(column);
    for (const card of cards) byCard[card] = everything;
  }
  return (card, column) => everywhere.has(column) || byCard[card].includes(column);
}
