import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../../bots/bots.ts';
import { checkContract } from '../../../core/contract/contract.ts';
import { modeOf } from '../../../core/game.ts';
import { makeRng, shuffle } from '../../../core/rng.ts';
import { runnerFor } from '../../../lab/runner.ts';
import { dealForPerson } from '../../../match/deal.ts';
import { Match } from '../../../match/match.ts';
import { checkSource } from '../../../sheets/compile.ts';
import { loadGame } from '../../../sheets/load.ts';
import { winningLine } from '../duel/fair-deal.ts';
import { duelMove, statOf } from '../duel/view.ts';

const sourceOf = (sheets) => ({
  sheets: Object.entries(sheets).map(([name, text]) => ({
    name,
    file: `${name}.csv`,
    rows: text.split('\n').map((line) => line.split(',')),
  })),
});

/** Ant (with the ability) against Bee, one card each, so that every round is the same pair. */
function check(ability, { settings = '', ant = '30,10' } = {}) {
  return checkSource(
    sourceOf({
      settings: `setting,value\nruleset,fantasy\ndeck size,1\n${settings}`,
      cards: `name,wit,grit,abilities\nAnt,${ant},${ability ? 'knack' : ''}\nBee,20,25,`,
      environments: 'id,name,wit,grit\nfog,Fog,+50%,',
      ...(ability && { abilities: `id,trigger,condition,effect,values,location,position,modifiers\nknack,${ability}` }),
    }),
  );
}

/** Each round's two totals and the points after it, when Ant names wit and Bee grit. */
function rounds(ability, count, mode = 'adventure') {
  const { game, problems } = check(ability);
  expect(problems).toEqual([]);
  const match = new Match(game, { mode, setup: { decks: [[0], [1]] }, seed: '1', players: ['a', 'b'] });
  const totals = [];
  match.watch(0, ({ event }) => event.type === 'contest' && totals.push(event.values.join(' v ')));
  return Array.from({ length: count }, (_, round) => {
    match.play(0, duelMove(0, 0));
    match.play(1, duelMove(0, 1));
    return `${totals[round]}, ${match.view(0).points.join('-')}`;
  });
}

describe('a round', () => {
  test.each([
    ['adds both named stats on both cards, after the environment', '', ['55 v 55, 0-0']],
    [
      'keeps a buff, which the environment then scales',
      'this played,,buff,+10 wit,,this,',
      ['70 v 55, 1-0', '85 v 55, 2-0'],
    ],
    ['drops a buff for this round', 'this played,,buff,+10 grit,,this,this round', ['65 v 55, 1-0', '65 v 55, 2-0']],
    ['counts a passive once', 'passive,environment = fog,buff,+2 all,,this,', ['60 v 55, 1-0', '60 v 55, 2-0']],
    [
      'lets a passive reach the opposing card',
      'passive,foe.grit > 20,buff,-5 grit,,foe,',
      ['55 v 50, 1-0', '55 v 50, 2-0'],
    ],
    [
      'reads the stats named',
      'this played,named = wit and enemy_named != wit,set stats,0 grit,enemy board,,',
      ['55 v 30, 1-0'],
    ],
    ['skips an ability whose condition fails', 'this played,named = grit,buff,+9 all,,this,', ['55 v 55, 0-0']],
    ['gives points up to a limit', 'turn end,,gain,2,me,,limit 1', ['55 v 55, 2-0', '55 v 55, 2-0']],
    ['stops a stat at 0', 'this played,,buff,-99 grit,,this,', ['45 v 55, 0-1']],
    ['sets off nothing on a tie', 'this loses round,,buff,+9 all,,this,', ['55 v 55, 0-0', '55 v 55, 0-0']],
  ])('%s', (_name, ability, expected) => {
    expect(rounds(ability, expected.length)).toEqual(expected);
  });

  test('in Classic, a card with an ability still brings only its own stat', () => {
    expect(rounds('this wins round,,buff,+10 grit,,foe,', 4, 'classic')).toEqual([
      '45 v 25, 1-0',
      '45 v 35, 2-0',
      '45 v 45, 2-0',
      '45 v 45, 2-0',
    ]);
  });

  test('an endless repeat ends the match as an aborted draw', () => {
    const match = new Match(check('this played,,buff,+1 wit,,this,repeat 9999').game, {
      mode: 'adventure',
      setup: { decks: [[0], [1]] },
      seed: '1',
      players: ['a', 'b'],
    });
    for (const seat of [0, 1]) match.play(seat, duelMove(0, 0));
    expect(match.outcome).toEqual({ winners: 0, drawn: true, aborted: ['knack'] });
  });
});

test.each([
  ['this dies,,buff,+1 wit,,this,', 'trigger: "dies" has no meaning in a fantasy game.'],
  ['friend played,,buff,+1 wit,,this,', 'trigger: "friend" has no meaning in a fantasy game.'],
  ['this played,,damage,1,enemy,,', 'effect: "damage" has no meaning in a fantasy game.'],
  ['this played,,buff,+1 wit,my hand,chosen,', 'position: "chosen" has no meaning in a fantasy game.'],
  ['this played,environment = fgo,buff,+1 wit,,this,', 'condition: unknown environment "fgo". Did you mean "fog"?'],
])('the row %s is refused', (ability, message) => {
  expect(check(ability).problems.map((problem) => problem.message)).toEqual([`abilities.csv row 2, ${message}`]);
});

test('decimals rule out abilities and Adventure, but not Classic', () => {
  expect(check('', { ant: '1.5,2' }).game.modes.map(({ id }) => id)).toEqual(['classic', 'quick']);
  expect(check('this played,,buff,+1 wit,,this,', { ant: '1.5,2' }).problems[0].message).toContain(
    'cards.csv row 2, wit: in a mode with abilities',
  );
});

test('Classic with abilities keeps the contract', () => {
  const { game } = check('passive,,buff,+5 all,,this,', { settings: 'hand size,1' });
  expect(checkContract(modeOf(game, 'classic').ruleset).map(({ message }) => message)).toEqual([]);
});

describe('the bundled Adventure', async () => {
  const game = await loadGame('fantasy');
  const { ruleset } = modeOf(game, 'adventure');
  const cards = ruleset.pool.map((card) => game.cards[card]);

  test('has 40 or more different cards, the classic 13 among them, most with an ability', () => {
    expect(cards.length).toBeGreaterThanOrEqual(40);
    for (const part of [({ stats }) => Object.values(stats).join(), ({ art }) => art, ({ name }) => name]) {
      expect(new Set(cards.map(part)).size).toBe(cards.length);
    }
    const classic = modeOf(game, 'classic').ruleset.pool.map((card) => game.cards[card].name);
    expect(cards.map(({ name }) => name)).toEqual(expect.arrayContaining(classic));
    expect(cards.filter(({ text }) => text !== '').length).toBeGreaterThan(cards.length * 0.8);
  });

  test('has 10 or more environments, each with a scene of its own', () => {
    const scenes = ruleset.terms.environments.map((at) => game.environments[at].art);
    expect(scenes.length).toBeGreaterThanOrEqual(10);
    expect(new Set(scenes).size).toBe(scenes.length);
  });

  test('changes to the environment that it foretold, every three rounds', () => {
    const state = ruleset.start({}, makeRng('weather'));
    for (let round = 0; round < 14; round++) {
      const { environment, next } = ruleset.view(state, 0);
      expect(next?.inRounds).toBe(round < 12 ? 3 - (round % 3) : undefined);
      expect(next?.environment).not.toBe(environment);
      for (const seat of [0, 1]) ruleset.apply(state, seat, 0);
      expect(ruleset.view(state, 0).environment).toBe(next?.inRounds === 1 ? next.environment : environment);
    }
  });

  test('hard bots name each stat in at least a tenth of the rounds', () => {
    const runner = runnerFor(ruleset, ['hard', 'hard'], 'stats');
    const named = game.stats.map(() => 0);
    for (let match = 0; match < 500; match++) {
      runner.deal(match);
      runner.finish({ push: (event) => event.type === 'sealed' && named[statOf(event.move)]++ });
    }
    expect(Math.min(...named) / (500 * 30)).toBeGreaterThan(0.1);
  });

  test('every deal for a person can be won against hard', () => {
    const rng = makeRng('decks');
    for (let tried = 0; tried < 40; tried++) {
      const deal = dealForPerson(ruleset, 0, shuffle(rng, [...ruleset.pool]).slice(0, 6), `${tried}`);
      const match = new Match(game, { ...deal, mode: 'adventure', players: ['person', 'hard'] });
      for (const move of winningLine(ruleset, ruleset.start(deal.setup, makeRng(deal.seed)), 0)) {
        match.play(1, chooseMove(ruleset, 'hard', 1, match.view(1), match.botSeed(1)));
        match.play(0, move);
      }
      expect(match.outcome.winners).toBe(1);
    }
  });
});

test('a deck that only beats weaker cards still gets a deal in a tiny pool', () => {
  const { game } = checkSource(
    sourceOf({ settings: 'setting,value\nruleset,fantasy\ndeck size,1', cards: 'name,wit\nAnt,5\nBee,4\nCod,4' }),
  );
  expect(dealForPerson(modeOf(game).ruleset, 0, [0], 'tiny').setup.decks[1]).not.toEqual([0]);
});
