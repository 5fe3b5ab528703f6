import { expect, test } from 'vitest';
import { checkSource, loadGame, simulate, testGame } from '../../src/index.ts';
import { readScenarioFiles } from '../../src/scenarios/folder.ts';
import { GameFolder } from '../../src/sheets/folder.ts';

const game = await loadGame('games/skirmish');

test("Skirmish's scenarios hold, and name every card", async () => {
  const { ok, problems, scenarios } = await testGame('games/skirmish');
  expect([...problems, ...scenarios.filter(({ failure }) => failure !== null)]).toEqual([]);
  expect(ok).toBe(true);
  const files = await readScenarioFiles(new GameFolder('games/skirmish'));
  const words = new Set(files.flatMap(({ text }) => text.split(/[\s,]+/)));
  expect(game.cards.filter(({ id }) => !words.has(id))).toEqual([]);
});

test('Skirmish has its 68 cards', () => {
  const printed = {};
  for (const { name, stats, copies } of game.cards) {
    const entry = `${stats.attack}/${stats.defense} x${copies}`;
    printed[name] = name in printed ? `${printed[name]}, ${entry}` : entry;
  }
  expect(printed).toEqual({
    monster: '3/3 x2, 4/2 x2, 2/4 x2, 1/5 x1, 5/1 x1',
    'a.charger': '1/1 x3',
    '*a.charger': '2/1 x2',
    'a.damager': '1/2 x3',
    'a.defender': '0/0 x3',
    'a.necromancer': '1/1 x2, 1/2 x1',
    'a.ohealer': '1/2 x4, 2/1 x2',
    'a.phealer': '1/2 x2',
    '*a.sacrificer': '4/5 x2',
    'a.spawner': '1/1 x3',
    '*a.spawner': '1/1 x2',
    'a.stunner': '1/2 x2, 1/1 x1',
    'a.summoner': '2/1 x1, 1/2 x1, 1/1 x1',
    '*a.summoner': '2/1 x1, 1/2 x1',
    'a.thunder': '0/1 x5',
    '*a.thunder': '0/1 x2',
    'a.upgrader': '2/1 x1, 1/2 x1, 1/1 x1',
    '*a.weakener': '1/2 x4',
    '*u.destroyer': '0/2 x2',
    'u.grower': '1/2 x2',
    'u.silencer': '0/1 x2',
    'd.bomb': '1/2 x3',
    minion: '0/1 x0',
  });
  expect(game.cards.reduce((sum, { copies }) => sum + copies, 0)).toBe(68);
});

test.each([
  [30, 56, 0],
  [10_000, 222, 1],
])(
  '%i unkillable cards: the match ends on turn %i, cut short only if the boards grow huge',
  async (copies, turns, aborted) => {
    const sheets = {
      settings: [['ruleset', 'skirmish']],
      cards: [
        ['name', 'attack', 'defense', 'copies'],
        ['Rock', '1', '9999', String(copies)],
      ],
    };
    const { game } = checkSource({
      sheets: Object.entries(sheets).map(([name, rows]) => ({ name, file: name, rows })),
    });
    expect(await simulate(game, { games: 1, workers: 1, seed: 1 })).toMatchObject({
      draws: 1,
      aborted,
      meanTurns: turns,
    });
  },
);
