import type { Command } from 'commander';
import { capitalise, counted, quote, series } from '../../core/words.ts';
import { LEFT_OUT_SHEET } from '../../sheets/import/game-sheets.ts';
import { type Imported, type ImportOptions, importTable } from '../../sheets/import/import-table.ts';
import { commaList, example, type JsonFlag } from '../options.ts';
import { asTyped, printJson, say } from '../output.ts';

interface Flags extends JsonFlag, ImportOptions {
  readonly out: string;
}

const MOST_ROWS_LISTED = 10;

function decisions({ headerRow, names, stats, notes, modes }: Imported): string[] {
  const header = names?.header ? `, ${quote(names.header)}` : '';
  const marked = stats.map(({ name, lowerIsBetter }) => (lowerIsBetter ? `${name} (lower wins)` : name));
  return [
    `Header: ${headerRow === null ? 'none found. To name the stats, add one and import again' : `row ${headerRow}`}`,
    `Names:  ${names === null ? 'none found' : `column ${names.column}${header}`} (--name picks another column)`,
    `Stats:  ${marked.join(', ')}`,
    ...notes.map(({ column, name, reason }) => `Notes:  column ${column}, ${quote(name)}: ${reason}`),
    `Modes:  ${series(modes.map(capitalise))}`,
  ].map((line) => `  ${line}`);
}

function omissions({ leftOut }: Imported): string[] {
  if (leftOut.length === 0) return [];
  const listed = leftOut.slice(0, MOST_ROWS_LISTED).map(({ row, cells, reason }) => {
    return `  Row ${row}, ${quote(cells.find((cell) => /\p{L}/u.test(cell)) ?? cells.join(' '))}: ${reason}.`;
  });
  const more = leftOut.length > listed.length ? [`  …and ${counted(leftOut.length - listed.length, 'other')}.`] : [];
  return ['', `Left out ${counted(leftOut.length, 'row')}, kept in the sheet "${LEFT_OUT_SHEET}":`, ...listed, ...more];
}

async function run(table: string, { out, json, ...options }: Flags): Promise<void> {
  const made = await importTable(table, out, options);
  if (json) return printJson(made);
  const allHigher = made.modes[0] === 'trumps' && !made.stats.some(({ lowerIsBetter }) => lowerIsBetter);
  const hint = 'Higher wins in every stat. If lower should win in some, list them in the setting "lower is better".';
  const remarks = allHigher ? [...made.remarks, hint] : made.remarks;
  say([
    `Made ${quote(made.title)} in ${out}, with ${counted(made.cards, 'card')}.`,
    ...decisions(made),
    ...omissions(made),
    ...(remarks.length === 0 ? [] : ['', ...remarks]),
    '',
    'Play it in your browser, or here:',
    `  cardwright serve ${asTyped(out)} --open`,
    `  cardwright play ${asTyped(out)}`,
  ]);
}

export function define(command: Command): void {
  command
    .description('make a game from any table of names and numbers')
    .argument('<table>', 'a CSV, TSV, TXT or XLSX file')
    .requiredOption('--out <dir>', 'a new or empty folder')
    .option('--rule <rule>', 'trumps or duel', 'trumps')
    .option('--lower <a,b,…>', 'the stats in which lower is better, by header or column number', commaList)
    .option('--name <column>', 'the column of names, by header or number (default: the likeliest)')
    .option('--title <title>', "the game's name (default: the file's)")
    .option('--decimal <mark>', 'point or comma, for a column that leaves a number such as 1,250 in doubt')
    .option('--xlsx', 'write one Excel workbook instead of CSV files')
    .addHelpText('after', example('import cars.csv --out cars --lower weight,price'))
    .action(run);
}
