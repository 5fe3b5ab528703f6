import { readIds } from '../../../core/cards.ts';
import type { Stat } from '../../../core/game.ts';
import type { Book } from '../../../core/reading/book.ts';
import { isNumber } from '../../../core/reading/header.ts';
import type { Row, Sheet } from '../../../core/reading/sheet.ts';
import type { Environment } from '../content.ts';

const MOST_ENVIRONMENTS = 1000;

function changesText(stats: readonly Stat[], changes: readonly number[]): string {
  return stats
    .flatMap(({ name }, at) =>
      changes[at] === 0 ? [] : `${changes[at] > 0 ? '+' : '−'}${Math.abs(changes[at])}% ${name}`,
    )
    .join(', ');
}

function readChange(row: Row, stat: Stat): number {
  const cell = row.cell(stat.id);
  const percent = cell.percent();
  if (percent < -100 || percent > 10_000)
    cell.error(`${percent}% is out of range. A change runs from -100% to +10000%.`);
  return percent;
}

/** Changes nothing. It stands in wherever a mode has no environment of its own. */
export function plainEnvironment(stats: readonly Stat[]): Environment {
  return { id: '', name: 'Open Ground', art: 'meadow', changes: stats.map(() => 0), text: '', row: null };
}

/** Any other column is the designer's own, but one of percentages was surely meant to change something. */
function checkStrayChanges(sheet: Sheet, known: readonly string[]): void {
  for (const column of sheet.columns.keys()) {
    if (known.includes(column) || column.includes('notes')) continue;
    const change = sheet.rows.map((row) => row.cell(column)).find(({ text }) => text.endsWith('%') && isNumber(text));
    change?.warn(
      'the cards have no such stat, so this column changes nothing. If it is your own, add "notes" to its name.',
    );
  }
}

export function readEnvironments(book: Book, stats: readonly Stat[]): { environment: Environment; row: Row }[] {
  const known = ['id', 'name', 'art', 'modes', ...stats.map(({ id }) => id)];
  const sheet = book.sheet('environments', known);
  if (sheet.rows.length > MOST_ENVIRONMENTS) {
    sheet.report('error', `${sheet.rows.length} environments are too many. The most is ${MOST_ENVIRONMENTS}.`);
    return [];
  }
  checkStrayChanges(sheet, known);
  const ids = readIds(sheet);
  return sheet.rows.map((row, at) => {
    const changes = stats.map((stat) => readChange(row, stat));
    const name = row.cell('name').text || row.cell('id').text;
    const text = changesText(stats, changes);
    return { environment: { id: ids[at], name, art: row.cell('art').text, changes, text, row: row.number }, row };
  });
}
