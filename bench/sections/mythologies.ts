import { loadGame } from '../../src/index.ts';
import type { Pantheon } from '../../src/rulesets/pantheon/pantheon.ts';
import { measureShares } from '../../test/pantheon/shares.ts';
import { report, SEED } from '../measure.ts';

const RUNS_AT_FIRST_LEVEL = 10_000;
const OTHER_RUNS = 1000;

export default async function mythologies(): Promise<void> {
  const { modes } = await loadGame('pantheon');
  const first = modes[0].ruleset as Pantheon;
  const hard = measureShares(first, 'hard', RUNS_AT_FIRST_LEVEL, SEED);
  const others = [
    ...(['medium', 'easy', 'random'] as const).map((bot) => ({ mode: modes[0], bot })),
    ...modes.slice(1).map((mode) => ({ mode, bot: 'hard' as const })),
  ].map(({ mode, bot }) => {
    const { winRate, aborted } = measureShares(mode.ruleset as Pantheon, bot, OTHER_RUNS, SEED);
    return [`${mode.name}, ${bot}`, 100 * winRate, aborted, OTHER_RUNS];
  });
  report([
    ['Level and bot', 'Won in %', 'Aborted', 'Runs'],
    [`${modes[0].name}, hard`, 100 * hard.winRate, hard.aborted, RUNS_AT_FIRST_LEVEL],
    ...others,
  ]);
  report([
    ['Main mythology', 'Share of wins in %'],
    ...first.content.mythologies.map(({ name }, at) => [name, 100 * hard.wins[at]]),
  ]);
  report([['Depth', 'Lost in %'], ...hard.losses.map((share, at) => [String(at + 1), 100 * share])]);
}
