import { expect, test } from 'vitest';
import { cardwright } from './run-command.ts';

// Through the built command: under the test runner's own module loader, the expert is several times slower.
test.each([
  ['skirmish', 'duel', 'medium', 'easy', 10_000, 0.58],
  ['skirmish', 'duel', 'hard', 'medium', 10_000, 0.58],
  ['skirmish', 'duel', 'expert', 'hard', 8, 0.58],
  ['fantasy', 'classic', 'expert', 'hard', 150, 0.6],
  ['fantasy', 'adventure', 'medium', 'easy', 1000, 0.9],
  ['fantasy', 'adventure', 'hard', 'medium', 1000, 0.58],
  ['fantasy', 'adventure', 'expert', 'hard', 8, 0.65],
])('in %s %s, %s beats %s over both seats', (game, mode, better, worse, games, least) => {
  let score = 0;
  for (const seat of [0, 1]) {
    const bots = seat === 0 ? [better, worse] : [worse, better];
    const flags = [
      `--mode=${mode}`,
      `--bots=${bots}`,
      `--games=${games}`,
      `--seed=seat ${seat}`,
      '--workers=1',
      '--json',
    ];
    const { wins, draws, aborted } = JSON.parse(cardwright(['simulate', game, ...flags]).stdout);
    expect(aborted).toBe(0);
    score += (wins[seat] + draws / 2) / (2 * games);
  }
  expect(score).toBeGreaterThanOrEqual(least);
});

test('in pantheon, each bot up to hard wins more runs than the one below it', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((bot) => {
    const flags = [`--bots=${bot}`, '--games=250', '--seed=ladder', '--workers=1', '--json'];
    return JSON.parse(cardwright(['simulate', 'pantheon', ...flags]).stdout).wins[0];
  });
  expect(easy).toBeLessThan(medium);
  expect(medium).toBeLessThan(hard);
});
