import { expect, test } from 'vitest';
import { makeRng } from '../../src/core/rng.ts';
import { smallGame } from './small-game.ts';

const game = smallGame();
const { ruleset } = game.modes[0];

test.each(['a', 'b', 'c'])('the facts for deeds agree with the end of the run %s', (seed) => {
  const log = [];
  const rng = makeRng(seed);
  const state = ruleset.start({}, makeRng(seed), log);
  while (ruleset.waiting(state) !== 0)
    ruleset.apply(state, 0, ruleset.policies.hard(ruleset.sight(state), ruleset.moves(state), rng), log);
  const { army, relics, route, path, results, tier } = ruleset.view(state);
  const beaten = (kind) => results.filter((result, row) => result === 'won' && route[row][path[row]].kind === kind);
  const [red, blue] = ['red', 'blue'].map(
    (tribe) => army.filter(({ card }) => game.cards[card].tribe === tribe).length,
  );
  expect(beaten('boss')).toHaveLength(3);
  expect(ruleset.countFacts(log)).toMatchObject({
    depth: 15,
    tier,
    relics: relics.length,
    'fights won': results.filter((result) => result === 'won').length,
    'elites beaten': beaten('elite').length,
    'bosses beaten': 3,
    'army size': army.length,
    'red in army': red,
    'blue in army': blue,
    'largest mythology': Math.max(red, blue),
    'mythologies in army': Math.sign(red) + Math.sign(blue),
  });
});
