import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSource } from '../../src/sheets/compile.ts';

const COLUMNS = ['id', 'trigger', 'effect', 'values', 'location', 'position', 'filter', 'condition', 'modifiers'];
const split = (lines: string[]) => lines.map((line) => line.split(','));

function check(cards: string[], abilities?: string[][]) {
  const tables = {
    settings: split(['setting,value', 'ruleset,skirmish', 'max mana,10']),
    cards: split(['id,name,type,attack,defense,copies,tribe,abilities', ...cards]),
    ...(abilities && { abilities: [COLUMNS, ...abilities] }),
  };
  return checkSource({ sheets: Object.entries(tables).map(([name, rows]) => ({ name, file: name, rows })) });
}

/** The text of a card with these rows, and what is reported about them. */
function outcomeOf(typed: string): string {
  const rows = typed.replace(/^spell: /, '').split(' && ');
  const card = `x,X,${typed.startsWith('spell: ') ? 'spell,,' : ',1,1'},9,,${rows.map((_, at) => `a${at}`).join('|')}`;
  const others = [
    'minion,Minion,,0,1,0,beast',
    'wolf,Wolf,,2,2,1,beast',
    'imp,Imp,,1,1,1,demon',
    'coin,Coin,spell,,,0,,c',
  ];
  const abilities = [...rows.map((row, at) => [`a${at}`, ...row.split('¦')]), ['c', 'this played', 'gain', '1']];
  const { game, problems } = check([card, ...others], abilities);
  const reported = problems.map(({ severity, message }) => `[${severity} in ${message.replace(/^\w+ row \d+, /, '')}]`);
  return [game?.cards[0].text ?? [], reported].flat().join(' ');
}

// Each entry is a line of cells in the order of COLUMNS, with && between rows, and then a line with its outcome.
const ENTRIES = readFileSync(new URL('rows.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split(/\r?\n\r?\n/);

test.each(ENTRIES.map((entry) => entry.split(/\r?\n/)))('%s', (typed, outcome) => {
  expect(outcomeOf(typed)).toBe(outcome);
});

const ZAP = ['zap', 'this played', 'damage', '3', 'enemy'];

test.each([
  ['an unused ability', ['imp,Imp,,1,1,9'], [ZAP], 'warning', 'abilities row 2, id: no card uses "zap".'],
  ['a spell that does nothing', ['nap,Nap,spell,,,9'], [], 'warning', 'cards row 2, abilities: this spell has no'],
  ['a missing sheet', ['imp,Imp,,1,1,9,,zap'], undefined, 'error', 'the game has none. Add abilities.csv'],
  ['a keyword among the abilities', ['imp,Imp,,1,1,9,,zap|Taunt'], [ZAP], 'error', '"Taunt" is a keyword'],
])('%s is reported', (_, cards, abilities, severity, message) => {
  expect(check(cards, abilities).problems).toMatchObject([{ severity, message: expect.stringContaining(message) }]);
});
