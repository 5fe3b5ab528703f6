import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateCards } from '../src/lab/generate/cards.ts';
import { generateDeck } from '../src/lab/generate/deck.ts';
import { LADDER_RUNGS, ladderOpponent } from '../src/lab/generate/ladder.ts';
import { Match } from '../src/match/match.ts';
import { withProgress } from '../src/profile/fleet/progress.ts';
import { profileText } from '../src/profile/format.ts';
import { NEW_PROFILE } from '../src/profile/profile.ts';
import { fleetOf } from '../src/rulesets/armada/fleet/fleet.ts';
import { checkSource, compileGame } from '../src/sheets/compile.ts';
import { checkGame, loadGame } from '../src/sheets/load.ts';
import { armada, fleet } from './armada-games.ts';
import { cardwright, scratch } from './run-command.ts';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

test.each(['fantasy', 'skirmish', 'pantheon', 'armada'])(
  '%s gets new cards and decks that pass check, stronger at a higher power',
  async (id) => {
    const game = id === 'armada' ? armada : await loadGame(id);
    const strong = generateCards(game, { power: 9, count: 4, seed: 1 });
    const decks = [2, 9].map((power) => generateDeck(game, { power, seed: 1 }));
    const checked = [strong, ...decks].map(({ source }) => checkSource(source));
    expect(checked.flatMap(({ problems }) => problems)).toEqual([]);
    expect(strong.cards).toHaveLength(4);
    const [usual, high] = [game, strong].map(({ cards }) => mean(cards.map(({ score }) => score)));
    expect(high).toBeGreaterThan(usual);
    const [lower, higher] = decks.map(({ deck }, at) => {
      const { cards } = checked[at + 1].game;
      return mean(deck.map((card) => cards.find((one) => one.id === card).score));
    });
    expect(higher).toBeGreaterThan(lower);
    if (id !== 'armada') return;
    const { blueprints } = fleetOf(checked[0].game);
    for (const card of strong.cards) expect(card.stats.cost).toBe(blueprints.get(card.id).price.idealCost);
  },
);

test('cards of a low power are weaker than most', async () => {
  const game = await loadGame('skirmish');
  const [usual, low] = [game, generateCards(game, { power: 2, count: 4, seed: 1 })].map(({ cards }) =>
    mean(cards.map(({ score }) => score)),
  );
  expect(low).toBeLessThan(usual);
});

test('the rows that are printed paste into the sheets, and a seed repeats them', async () => {
  const folder = join(scratch(), 'game');
  cpSync('games/armada', folder, { recursive: true });
  const args = ['generate', folder, 'deck', '--power', '6', '--seed', 'x'];
  const { sheets, name } = JSON.parse(cardwright([...args, '--json']).stdout);
  const blocks = [...cardwright(args).stdout.matchAll(/end of (\S+):\n\n(.*?)\n\n/gs)];
  expect(blocks.map(([, file, rows]) => [file, rows.split('\n').length])).toEqual(
    sheets.map(({ sheet, rows }) => [`${sheet}.csv`, rows.length]),
  );
  for (const [, file, rows] of blocks) appendFileSync(join(folder, file), `${rows}\n`);
  const { game, problems } = await checkGame(folder);
  expect([problems, game.modes[0].ruleset.presets.at(-1).name]).toEqual([[], name]);
});

test('a game of one card, with few columns, still gets cards and a deck', () => {
  const rows = {
    settings: [['ruleset', 'skirmish']],
    cards: [
      ['name', 'attack', 'defense'],
      ['Imp', '2', '3'],
    ],
  };
  const game = compileGame({
    sheets: Object.entries(rows).map(([name, cells]) => ({ name, file: `${name}.csv`, rows: cells })),
  });
  expect(generateCards(game, { count: 3, seed: 1 }).sheets).toMatchObject([
    { header: rows.cards[0], rows: { length: 3 } },
  ]);
  expect(generateDeck(game, { seed: 1 }).deck).toEqual(['imp']);
  expect(() => generateDeck(game, { power: 11 })).toThrow('from 1 to 10');
});

test('with hard bots, each power of Armada deck beats the one below', () => {
  const steps = JSON.parse(
    execFileSync(process.execPath, ['bench/yardsticks/deck-steps.mjs', '1', '120'], { encoding: 'utf8' }),
  );
  expect(steps.map(({ power }) => power)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  for (const { power, score } of steps) expect(score, `power ${power}`).toBeGreaterThan(0.5);
  expect(mean(steps.map(({ score }) => score))).toBeGreaterThan(0.58);
}, 60_000);

test("the ladder's opponents can be played against, and bring generated cards", () => {
  for (const rung of [1, LADDER_RUNGS]) {
    const { bot, loadout } = ladderOpponent(armada, rung);
    expect(loadout.extra.cards.filter(({ base }) => base === undefined)).toHaveLength(Math.floor(rung / 4));
    const match = new Match(armada, { setup: { loadouts: [null, loadout] }, seed: 's', players: ['person', bot] });
    expect(match.view(1).bases[1].flagship.state).toBe('hand');
  }
});

test('between two whole powers, a deck of the ladder has ships of both', () => {
  const { power, loadout } = ladderOpponent(armada, 11);
  const ships = loadout.deck.filter((id) => id.endsWith('-mk-ii') || fleet.blueprints.get(id)?.kind === 'ship');
  expect(power).toBe(3.5);
  expect(mean(ships.map((id) => Number(id.endsWith('-mk-ii'))))).toBeCloseTo(0.5, 0.5);
});

test('score prints the price as JSON', () => {
  const ship = ['score', '--attack', '8', '--defense', '2', '--ability', 'resist 3', '--colors', 'red,concord'];
  expect(JSON.parse(cardwright([...ship, '--cost', '2', '--level', '3', '--json']).stdout)).toMatchObject({
    ...{ score: 238, idealCost: 3, adjustment: 46, finalScore: 284, budget: 340, assemble: 3 },
    price: [
      { color: 'red', amount: 1 },
      { color: 'blue', amount: 1 },
    ],
  });
});

test('a duel in the terminal uses the progress in the profile, and adds to it', () => {
  const data = scratch();
  const mercenary = { id: 'm', card: 'sentry-drone', name: 'Stray Drone', attack: 1, defense: 1, modules: [] };
  const before = withProgress(NEW_PROFILE, { key: 'armada', fleet }, () => ({
    experience: 100,
    mercenaries: [mercenary],
  }));
  writeFileSync(join(data, 'profile.json'), profileText(before));
  const flags = ['--ladder', '--mercenary', 'stray', '--seed', '1', '--data', data];
  const { stdout } = cardwright(['play', 'armada', ...flags], 'end\n'.repeat(60));
  expect(stdout).toMatch(/Rung 1 of the ladder.*You are level 2.*You gain 25 experience/s);
  const { games, history } = JSON.parse(readFileSync(join(data, 'profile.json'), 'utf8'));
  expect(games.armada.fleet).toMatchObject({ experience: 125, mercenaries: [mercenary], totals: { duels: 1 } });
  expect(history[0].replay.setup.loadouts[0]).toMatchObject({ level: 2, mercenary });
});
