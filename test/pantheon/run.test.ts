import { expect, test } from 'vitest';
import { makeRng, pick } from '../../src/core/rng.ts';
import { Match } from '../../src/match/match.ts';
import { Forecast, isSure } from '../../src/rulesets/pantheon/combat/forecast.ts';
import { actionOf, FIGHT, FREEZE, moveOf } from '../../src/rulesets/pantheon/moves.ts';
import { obstacleTo } from '../../src/rulesets/pantheon/play/obstacles.ts';
import { testGame } from '../../src/scenarios/test-game.ts';
import { smallGame } from './small-game.ts';

const GAME = smallGame({ settings: ['mythologies,1'] });
const RULES = GAME.modes[0].ruleset;
const SEEDS = Array.from({ length: 12 }, (_, at) => `seed ${at}`);
const cardOf = (id, game = GAME) => game.cards.findIndex((card) => card.id === id);

/** Plays to the end, and shows `look` the state before each move. */
function playOut(rules, seed, { bot = 'random', setup = {}, log = undefined, look = (_state) => {} } = {}) {
  const state = rules.start(setup, makeRng(seed), log);
  const rng = makeRng(`${seed} ${bot}`);
  while (rules.waiting(state) !== 0) {
    look(state);
    const moves = rules.moves(state);
    rules.apply(
      state,
      0,
      bot === 'random' ? pick(rng, moves) : rules.policies[bot](rules.sight(state), moves, rng),
      log,
    );
  }
  return state;
}

/** A match whose first shop sells only that card, which has been bought and played. */
function matchWith(card, abilities = []) {
  const cards = ['id,attack,defense,copies,abilities', card, 'ghoul,1,1,0,'];
  const encounters = ['id,kind,board', 'one,,ghoul 2/2', 'king,boss,ghoul'];
  const match = new Match(smallGame({ abilities }, { cards, encounters }), {
    setup: {},
    seed: '1',
    players: ['person'],
  });
  match.play(0, moveOf({ kind: 'buy', shop: 0 }));
  match.play(0, moveOf({ kind: 'play', hand: 0, place: 0 }));
  return match;
}

test("the bundled game's scenarios pass", async () => {
  const { problems, scenarios, passed } = await testGame('games/pantheon');
  expect([problems, scenarios.filter(({ failure }) => failure !== null)]).toEqual([[], []]);
  expect(passed).toBeGreaterThan(60);
});

test.each(SEEDS)('the route of %s has its bosses, no dead ends, and a way round every elite', (seed) => {
  const { route } = RULES.view(RULES.start({}, makeRng(seed)));
  expect(route.flatMap((row, at) => (row.some(({ kind }) => kind === 'boss') ? [[at + 1, row.length]] : []))).toEqual([
    [5, 1],
    [10, 1],
    [15, 1],
  ]);
  for (const [at, row] of route.slice(0, -1).entries()) {
    const ahead = route[at + 1];
    expect(new Set(row.map(({ encounter }) => encounter)).size).toBe(row.length);
    expect(new Set(row.flatMap(({ next }) => next))).toEqual(new Set(ahead.keys()));
    for (const { next } of row) expect(next.some((place) => ahead[place].kind !== 'elite')).toBe(true);
  }
});

test('the seed alone fixes the route and the mythologies', () => {
  const facts = (view) => [view.route, view.mythologies];
  const opening = (seed) => RULES.view(RULES.start({}, makeRng(seed)));
  expect(facts(RULES.view(playOut(RULES, 'a', { bot: 'hard' })))).toEqual(facts(opening('a')));
  expect(opening('a').route).not.toEqual(opening('b').route);
});

test("a reroll does not change the next turn's shop", () => {
  const nextShop = (actions) => {
    const state = RULES.start({}, makeRng('a'));
    for (const action of [...actions, { kind: 'fight' }]) RULES.apply(state, 0, moveOf(action));
    RULES.apply(state, 0, RULES.moves(state)[0]);
    return RULES.view(state).shop.map(({ card }) => card);
  };
  expect(nextShop([{ kind: 'reroll' }, { kind: 'reroll' }])).toEqual(nextShop([]));
});

test('a view does not tell the next roll', () => {
  const view = RULES.view(RULES.start({}, makeRng('a')));
  const rolls = SEEDS.map((seed) => {
    const guess = RULES.sample(view, makeRng(seed));
    RULES.apply(guess, 0, moveOf({ kind: 'reroll' }));
    return RULES.view(guess)
      .shop.map(({ card }) => card)
      .join();
  });
  expect(new Set(rolls).size).toBeGreaterThan(2);
});

test("the shop keeps to its tier and the run's mythologies", () => {
  const seen = new Set();
  const look = (state) => {
    const { shop, tier, mythologies } = RULES.view(state);
    for (const { card } of shop) {
      const { id, tribe, stats } = GAME.cards[card];
      expect(stats.tier <= tier && ['', ...mythologies].includes(tribe)).toBe(true);
      seen.add(id);
    }
  };
  for (const seed of SEEDS.slice(0, 4)) playOut(RULES, seed, { bot: 'easy', look });
  expect([...seen].sort()).toEqual(['ant', 'bee', 'cat', 'dog', 'elk']);
});

test('an action has an obstacle exactly when it is not legal', () => {
  const look = (state) => {
    const view = RULES.view(state);
    const actions = [
      ...['fight', 'reroll', 'freeze', 'raise'].map((kind) => ({ kind })),
      ...view.shop.map((_, shop) => ({ kind: 'buy', shop })),
      ...view.hand.map((_, hand) => ({ kind: 'play', hand, place: 0 })),
      ...view.army.flatMap((_, at) => [
        { kind: 'sell', from: 'army', index: at },
        { kind: 'move', from: at, to: 0 },
      ]),
      ...(view.route[view.path.length] ?? []).map((_, stop) => ({ kind: 'travel', stop })),
      { kind: 'choose', option: 0 },
    ];
    const free = actions.filter((action) => obstacleTo(RULES.content, view, action) === undefined);
    expect(free).toEqual(
      actions
        .map(moveOf)
        .filter((move) => RULES.moves(state).includes(move))
        .map(actionOf),
    );
  };
  for (const bot of ['random', 'hard']) playOut(RULES, 'a', { bot, look });
});

test('free moves run out, and come back the next turn', () => {
  const state = RULES.start({}, makeRng('a'));
  for (let made = 0; made < 1000; made++) RULES.apply(state, 0, FREEZE);
  expect(RULES.moves(state)).toEqual([FIGHT]);
  RULES.apply(state, 0, FIGHT);
  RULES.apply(state, 0, RULES.moves(state)[0]);
  expect(RULES.moves(state)).toContain(FREEZE);
});

test.each(['random', 'easy', 'hard'])('%s ends its run when all is free and merging feeds itself', (bot) => {
  const { ruleset } = smallGame({
    settings: ['card price,0', 'reroll price,0', 'fights,2'],
    cards: ['hydra,Hydra,,1,1,1,9,heads'],
    abilities: ['heads,this merged,create,hydra | 3,,'],
  }).modes[0];
  expect(playOut(ruleset, 'a', { bot }).outcome.aborted).toBeUndefined();
});

test('a loop in a fight aborts the run and names its ability', () => {
  const match = matchWith('imp,1,9,1,mend | hurt', [
    'mend,this damaged,heal,1,,this',
    'hurt,this damaged,damage,1,,this',
  ]);
  match.play(0, FIGHT);
  expect(match.outcome).toMatchObject({ drawn: true, aborted: ['hurt', 'mend'] });
});

test("a fight's frames show its boards, and the army is whole again after it", () => {
  const match = matchWith('imp,1,5,1,');
  const serial = match.view(0).enemy[0].serial;
  const frames = [];
  match.watch(0, (frame) => frames.push(frame));
  match.play(0, FIGHT);
  const shown = frames
    .filter(({ event }) => ['fight', 'died', 'fought'].includes(event.type))
    .map(({ view }) => [view.phase, view.army[0].stats[1], view.enemy.map((piece) => piece.serial)]);
  expect(shown).toEqual([
    ['fight', 5, [serial]],
    ['fight', 1, []],
    ['spoils', 5, [serial]],
  ]);
});

test('gold gained in a fight is kept for the next turn', () => {
  const match = matchWith('imp,1,1,1,will', ['will,this dies,gain,2,,']);
  match.play(0, FIGHT);
  expect(match.view(0)).toMatchObject({ turn: 2, gold: 6 });
});

test('the odds count what the end of the turn will do', () => {
  const match = matchWith('imp,1,2,1,grow');
  expect(new Forecast(match.ruleset, match.view(0)).add(20)).toMatchObject({ wins: 20 });
});

test('the odds roll the end of the turn afresh for each combat, and are sure sooner when lopsided', () => {
  // It ties with the enemy if it gains 1 attack, and loses if it gains none.
  const match = matchWith('imp,1,1,1,dare', ['dare,turn end,buff,random(0,1) attack,,this']);
  const forecast = new Forecast(match.ruleset, match.view(0));
  const tally = forecast.add(2000);
  expect(Math.abs(tally.ties - 1000)).toBeLessThan(70);
  expect(isSure(tally)).toBe(false);
  expect(isSure(forecast.add(8000))).toBe(true);
  expect([999, 1000].map((wins) => isSure({ wins, ties: 0, losses: 0, looped: 0 }))).toEqual([false, true]);
});

test('a card on trial comes free when its tier opens, in a run with its mythology', () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const [held, other] = [true, false].map((holds) => {
      const log = [];
      playOut(RULES, seed, { bot: 'hard', setup: { trial: { seat: 0, card: cardOf('bee'), holds } }, log });
      return GAME.cards[log.find(({ type }) => type === 'taken').card].id;
    });
    expect([held, other]).toEqual(['bee', 'cat']);
  }
  const log = [];
  playOut(RULES, 'a', { bot: 'hard', setup: { trial: { seat: 0, card: cardOf('elk'), holds: true } }, log });
  expect(log[log.findIndex(({ type }) => type === 'raised') + 1]).toEqual({
    type: 'taken',
    kind: 'card',
    card: cardOf('elk'),
  });
});

test('a relic on trial is set against another relic', () => {
  const relics = (holds) =>
    RULES.view(RULES.start({ trial: { seat: 0, card: cardOf('flag'), holds } }, makeRng('a'))).relics;
  expect([relics(true), relics(false)]).toEqual([[cardOf('flag')], [cardOf('bag')]]);
});

test.each(['a', 'b', 'c'])('the facts for deeds agree with the end of the run %s', (seed) => {
  const game = smallGame();
  const { ruleset } = game.modes[0];
  const log = [];
  const state = playOut(ruleset, seed, { bot: 'hard', log });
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
