import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULESETS } from '../../../../rulesets/registry.ts';
import { blankGame } from '../../project/blank.ts';
import { putCells } from '../../project/edits.ts';
import { fieldsAt } from '../../project/rows.ts';
import { fromClipboard, pasted, toClipboard } from './clipboard.ts';

test.each([
  [
    'a\tb\r\nc\t\r\n',
    [
      ['a', 'b'],
      ['c', ''],
    ],
  ],
  ['"two\nlines, ""quoted"""\tx\r\n', [['two\nlines, "quoted"', 'x']]],
  [
    '"Run," he said\t"Stop"\n6" blade\t1',
    [
      ['"Run," he said', '"Stop"'],
      ['6" blade', '1'],
    ],
  ],
  ['', [['']]],
])('reads %j as a spreadsheet copied it', (text, rows) => {
  expect(fromClipboard(text)).toEqual(rows);
});

test('what is copied pastes back the same, and is never a formula', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1=+-\'" \t\nŁ'), maxLength: 5 });
  const rows = fc.array(fc.tuple(cell, cell, fc.constant('z')), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(rows, (copied) => void expect(fromClipboard(toClipboard(copied))).toEqual(copied)),
    { seed: 1, numRuns: 2000 },
  );
  expect(toClipboard([['=1+1', '-1']])).toBe("'=1+1\t-1");
});

test('a block with a header goes under the columns that it names', () => {
  const source = blankGame(RULESETS.get('skirmish'), 'Mine');
  const rows = [
    ['Defense', 'Artist', 'Name'],
    ['4', 'Ada', 'Imp'],
  ];
  const puts = pasted(source, source.sheets[0], rows, { place: 0, width: 1, height: 1, rowAt: (down) => 1 + down });
  expect(fieldsAt(putCells(source, 'cards', puts), 'cards', 1)).toMatchObject({
    name: 'Imp',
    attack: '',
    defense: '4',
    artist: 'Ada',
  });
});
