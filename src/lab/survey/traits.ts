/** What a game's abilities can tell about a card, read cautiously from the words of their cells. */

import { statNamed } from '../../abilities/expressions/names.ts';
import { tribesOf } from '../../abilities/reading/library.ts';
import { ABILITY_COLUMNS } from '../../abilities/reading/row.ts';
import type { Card } from '../../core/cards.ts';
import type { Game } from '../../core/game.ts';
import { Book } from '../../core/reading/book.ts';
import { groupBy } from '../../core/tally.ts';
import { fold } from '../../core/words.ts';

const THRESHOLD = /([\p{L}_]+) *(<=|>=|≤|≥|<|>|!=|≠|==?) *(-?\d+)(?! *[-+*/.\d])/gu;
const SHARED_WORD = /\b(tribe|rarity|set|name|id)s? *(?:!=|≠|==?) *[\w.]*\.\1/g;

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}_]+/gu) ?? [];

/** Gives a text that is equal for two cards only if they differ in nothing but how good their numbers are. */
export function traitsIn(game: Game): (card: Card) => string {
  const { rows } = new Book(game.source).sheet('abilities', ABILITY_COLUMNS);
  const cells = (...columns: string[]): string =>
    rows.flatMap((row) => columns.map((column) => fold(row.cell(column).text))).join('\n');
  const tests = cells('condition', 'filter');
  const mentioned = new Set(wordsIn(cells('condition', 'filter', 'values')));
  const shared = new Set(Array.from(tests.matchAll(SHARED_WORD), ([, property]) => property));
  const named = (property: string, values: readonly string[]): string[] =>
    values.filter(
      (value) => value !== '' && (shared.has(property) || wordsIn(value).every((word) => mentioned.has(word))),
    );

  const combat = game.stats.some(({ id }) => id === 'defense');
  const statOf = (word: string): string | undefined =>
    game.stats[statNamed(word.replace(/^max_/, ''), { stats: game.stats, combat })]?.id;
  // "Destroy a monster with 5 or more attack" makes 5 no better than 4. A freer test makes any difference count.
  const thresholds = Array.from(tests.matchAll(THRESHOLD), ([, word, sign, limit]) => ({
    stat: statOf(word),
    sign,
    limit,
  }));
  const lines = [...groupBy(thresholds, (line) => JSON.stringify(line)).values()].map(([line]) => line);
  const compared = [...new Set(wordsIn(tests.replace(THRESHOLD, '')).flatMap((word) => statOf(word) ?? []))];
  const sideOf = (value: number, sign: string, limit: number): boolean =>
    ['<', '>=', '≥'].includes(sign) ? value < limit : ['>', '<=', '≤'].includes(sign) ? value > limit : value === limit;

  return ({ stats, abilities, keywords, text, tribe, rarity, set, name, title, id }) =>
    JSON.stringify([
      Object.keys(stats),
      abilities,
      keywords,
      text,
      named('tribe', tribesOf(tribe)).sort(),
      named('rarity', [rarity]),
      named('set', [fold(set)]),
      named('name', [fold(name), fold(title)]),
      named('id', [id]),
      lines.map(({ stat, sign, limit }) => stat && sideOf(stats[stat], sign, Number(limit))),
      compared.map((stat) => stats[stat]),
    ]);
}
