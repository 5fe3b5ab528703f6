/** Tells whether a game's scenarios depend on a cell of its sheets. */

import { readScenarioFiles } from '../../src/scenarios/folder.ts';
import { runScenarios } from '../../src/scenarios/scenarios.ts';
import { checkSource } from '../../src/sheets/compile.ts';
import { loadStoredGame } from '../../src/sheets/load.ts';
import { withCells } from '../../src/sheets/write.ts';

export const items = (text) => text.split('|').map((item) => item.trim());
export const starts = (text, word) => items(text).some((item) => item === word || item.startsWith(`${word} `));
export const inExpression = (row, word) =>
  `${row.condition} ${row.values} ${row.filter}`.split(/[\s(),.]+/).includes(word);

export const failures = ({ scenarios }) =>
  scenarios.flatMap(({ name, failure }) => (failure ? `${name}: ${failure.expected}, found ${failure.actual}` : []));

export async function coverageOf(path) {
  const { game, folder } = await loadStoredGame(path);
  const files = await readScenarioFiles(folder);
  const run = (text, played = game) => runScenarios(played, [{ name: 'scenarios.txt', text }]);
  const [header, ...cells] = game.source.sheets.find(({ name }) => name === 'abilities').rows;
  const rows = cells.map((row, at) => ({
    ...Object.fromEntries(header.map((name, i) => [name, row[i] ?? ''])),
    row: at + 2,
  }));

  /** Whether some scenario that names one of these cards fails once the cell is changed. */
  function matters(cards, edit) {
    const changed = checkSource(withCells(game.source, [edit])).game;
    const named = (scenario) => cards.some(({ id }) => scenario.split(/[^\w-]+/).includes(id));
    return files.some(({ text }) => {
      const [shared, ...scenarios] = text.split(/^(?=scenario:)/m);
      return run(shared + scenarios.filter(named).join(''), changed).failed > 0;
    });
  }

  // Options must share their condition, so one is changed by making it no longer an option.
  const fires = ({ id, row, modifiers }) =>
    matters(
      game.cards.filter(({ abilities }) => abilities.includes(id)),
      {
        sheet: 'abilities',
        row,
        ...(modifiers === 'or' ? { column: 'modifiers', value: '' } : { column: 'condition', value: '0 = 1' }),
      },
    );

  return { game, files, run, rows, matters, fires };
}
