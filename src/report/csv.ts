import type { Game } from '../core/game.ts';
import type { Balance } from '../lab/balance/types.ts';
import { writeCsv } from '../sheets/csv-write.ts';

export const CSV_COLUMNS = ['id', 'name', 'impact', 'low', 'high', 'verdict', 'games'];

/** Never in exponent form, which a spreadsheet's guard against formulas would turn into text. */
const plainNumber = (value: number | undefined): string =>
  value?.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 6, signDisplay: 'negative' }) ?? '';

/** The card table, strongest first, as the bytes of a CSV file. Impacts are fractions, as in JSON. */
export function reportCsv(game: Game, { cards, stronger, against }: Balance): Uint8Array {
  const printed = new Map(game.cards.map((card) => [card.id, card]));
  const changes = new Map(against?.cards.map((card) => [card.id, card]));
  const checked = stronger !== undefined && stronger.precision !== null;
  const header = [
    ...CSV_COLUMNS,
    ...(checked ? [`impact with ${stronger.bot}`, `verdict with ${stronger.bot}`] : []),
    ...(against ? ['impact before', 'change', 'change low', 'change high'] : []),
    ...game.stats.map(({ name }) => name),
    'score',
    'text',
  ];
  const rows = cards.map(({ id, name, impact, low, high, verdict, games, stronger: second }) => {
    const [card, moved] = [printed.get(id), changes.get(id)];
    return [
      id,
      name,
      ...[impact, low, high].map(plainNumber),
      verdict,
      plainNumber(games),
      ...(checked ? [plainNumber(second?.impact), second?.verdict ?? ''] : []),
      ...(against ? [moved?.before, moved?.change, moved?.low, moved?.high].map(plainNumber) : []),
      ...game.stats.map((stat) => plainNumber(card?.stats[stat.id])),
      plainNumber(card?.score),
      card?.text ?? '',
    ];
  });
  return writeCsv([header, ...rows]);
}
