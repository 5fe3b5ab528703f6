import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../src/bots/bots.ts';
import { checkContract } from '../../src/core/contract/contract.ts';
import { makeRng } from '../../src/core/rng.ts';
import { rulesetFor } from '../../src/core/setup.ts';
import { simulate } from '../../src/lab/simulate/simulate.ts';
import { Match } from '../../src/match/match.ts';
import { ARMADA_EFFECTS, ARMADA_LOCATIONS } from '../../src/rulesets/armada/dialect.ts';
import { runScenarios } from '../../src/scenarios/scenarios.ts';
import { readSetting, withSettings } from '../../src/scenarios/settings.ts';
import { stageOf } from '../../src/scenarios/stages.ts';
import { testGame } from '../../src/scenarios/test-game.ts';
import { checkSource } from '../../src/sheets/compile.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { withCells } from '../../src/sheets/write.ts';
import { coverageOf, failures, items } from '../abilities/coverage.ts';

const { game, files, rows, fires } = await coverageOf('test/armada/game');
const { ruleset } = game.modes[0];
const SHAPES = ['1,2', '1,2,2', '1,1,2,2', '1,2,3,4'];
const teamsOf = (shape) => shape.split(',').map(Number);

test.each(files)('$name holds', (file) => {
  const report = runScenarios(game, [file]);
  expect([...report.problems, ...failures(report)]).toEqual([]);
  expect(report.ok).toBe(true);
});

test("the bundled game's scenarios hold", async () => {
  const report = await testGame('armada');
  expect([...report.problems, ...failures(report)]).toEqual([]);
  expect(report.passed).toBeGreaterThan(10);
});

test("a scenario depends on each of Armada's own effects and locations", () => {
  const untested = (words, uses) => words.filter((word) => !rows.some((row) => uses(row, word) && fires(row)));
  const effects = ARMADA_EFFECTS.map(({ word }) => word);
  expect(untested(effects, (row, word) => row.effect === word)).toEqual([]);
  expect(
    untested(
      ARMADA_LOCATIONS.map(({ word }) => word),
      (row, word) => items(row.location).includes(word),
    ),
  ).toEqual([]);
});

test.each([
  ['ghost', 'Shield 3.'],
  ['chaplain', 'When another allied ship is destroyed: this card gets +1 attack.'],
  ['carrier', 'Activate (pay 1 red energy and 1 of any colour): summon a 1/1 mote.'],
  ['wall', "Your base has +1 resist. When this leaves play: deal 1 damage to your opponent's base."],
  ['lane', "At the start of each player's turn: they gain 1 energy. Activate (pay 1 energy): draw a card."],
  ['barrage', 'Deal 3 damage to each enemy base.'],
  ['snipe', 'Deal 3 damage to a chosen enemy base.'],
  ['aid', 'Heal each allied base for 3, then give all allied ships +1/+1.'],
  ['plate', 'Give all your Veil ships +1 resist and +2 shield.'],
  ['tithe', 'Return a random artifact structure from your scrapyard to your hand.'],
  ['shove', 'Move all enemy ships one slot to the left.'],
  ['hurry', 'Hasten the assembly of your flagship by 2 turns.'],
])('the text of %s', (id, text) => {
  expect(game.cards.find((card) => card.id === id).text).toBe(text);
});

describe('a fault in the sheets is named', () => {
  const rowOf = (sheet, id) =>
    game.source.sheets.find(({ name }) => name === sheet).rows.findIndex((row) => row.includes(id)) + 1;
  test.each([
    ['cards', 'raider', 'faction', 'froge', 'Did you mean "forge"?'],
    ['cards', 'raider', 'keywords', 'resist', 'needs a number, as in "resist 2"'],
    ['cards', 'raider', 'keywords', 'sheild 2', 'Did you mean "shield 2"?'],
    ['cards', 'raider', 'keywords', 'taunt', 'unknown keyword "taunt"'],
    ['cards', 'raider', 'colors', '2 red', 'these come to 2, but the cost is 1'],
    ['cards', 'raider', 'colors', '1 green', 'unknown colour "green"'],
    ['cards', 'raider', 'abilities', Array(9).fill('jab').join('|'), 'The most is 8'],
    ['cards', 'mine', 'defense', '4', 'only a ship has attack or defense'],
    ['cards', 'mine', 'keywords', 'shield 2', 'only a ship can have "shield 2"'],
    ['cards', 'mine', 'abilities', 'flank', 'has no slot'],
    ['cards', 'storm', 'abilities', 'self-destruct', 'use the effect "clear environment"'],
    ['factions', 'veil', 'color', 'red', 'row 2 is red too'],
    ['decks', 'raider', 'copies', '50', 'has 70 cards, and a deck holds 4 to 60'],
    ['decks', 'anvil', 'copies', '2', 'has 2 flagships'],
    ['abilities', 'make-red', 'values', '1 rde', 'Did you mean "red"?'],
    ['abilities', 'make-red', 'values', '1 shield', 'Use the effect "buff" for shield'],
    ['abilities', 'harden', 'values', '+1 mitigation', 'a passive would give mitigation back'],
    ['abilities', 'harden', 'values', '+1 shield', 'a player has no shield'],
    ['abilities', 'plate', 'values', '+1 mitigation', 'a card has no mitigation'],
    ['abilities', 'plate', 'effect', 'grant', 'resist has a number. Use the effect "buff"'],
    ['abilities', 'sweep', 'filter', 'type = structure', 'a board holds only ships'],
    ['abilities', 'plunder', 'filter', 'type = action', 'acts only on ships'],
    ['abilities', 'purge', 'filter', 'type = flagship', 'in its own place'],
    ['abilities', 'raze', 'filter', 'type = environment', 'holds only structures'],
    ['abilities', 'own-loss', 'condition', 'type = structure', 'hear that trigger only from ships'],
    ['abilities', 'hurry', 'filter', 'faction = veil', 'acts on a player'],
    ['abilities', 'launch', 'values', 'anvil', 'is a flagship, and no ability can make one'],
    ['abilities', 'launch', 'values', 'mine', 'is a structure, and cannot be on the board'],
    ['abilities', 'launch', 'modifiers', 'cost 1 red + 1 red', 'a colour is named twice'],
  ])('%s, %s: %s = %s', (sheet, id, column, value, message) => {
    const { problems } = checkSource(withCells(game.source, [{ sheet, row: rowOf(sheet, id), column, value }]));
    expect(problems.filter(({ severity }) => severity === 'error').map((problem) => problem.message)).toContainEqual(
      expect.stringContaining(message),
    );
  });
});

test('a card that no starter deck can pay for draws a warning', () => {
  const edits = ['make-red', 'make-blue'].map((id) => ({
    sheet: 'abilities',
    row: rows.find((row) => row.id === id).row,
    column: 'values',
    value: '1',
  }));
  const { problems } = checkSource(withCells(game.source, edits));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/row 6, faction: no starter deck can pay/),
  ]);
});

test('a flagship with no assemble of its own gets one that grows with its size', () => {
  const keywords = (attack) => {
    const row = game.cards.find(({ id }) => id === 'anvil').row;
    const edits = Object.entries({ keywords: '', attack }).map(([column, value]) => ({
      sheet: 'cards',
      row,
      column,
      value,
    }));
    return checkSource(withCells(game.source, edits)).game.cards.find(({ id }) => id === 'anvil').keywords;
  };
  expect([keywords('2'), keywords('14')]).toEqual([['assemble 1'], ['assemble 4']]);
});

const brief = withSettings(game, [readSetting('starting health = 4')]).modes[0].ruleset;

test.each(SHAPES)('teams %s keep the contract', (shape) => {
  const rules = rulesetFor(brief, { teams: teamsOf(shape) });
  // The search for a match in which each card is played is slow, and the same for any teams.
  const failed = checkContract(shape === '1,2' ? rules : Object.assign(rules, { pool: [] }), { seeds: [shape] });
  expect(failed.map(({ message }) => message)).toEqual([]);
});

test.each([
  [[1], '2 to 4 players'],
  [[1, 2, 3, 4, 5], '2 to 4 players'],
  [[3, 3], 'Everyone is on one team'],
])('the teams %j are refused', async (teams, message) => {
  await expect(simulate(game, { teams, games: 1, workers: 1 })).rejects.toThrow(message);
});

test("a team's win counts for each of its seats", async () => {
  const { wins, draws, aborted } = await simulate(game, {
    teams: [1, 2, 1, 2],
    games: 60,
    bots: ['random'],
    workers: 1,
    seed: 1,
  });
  expect([wins[2], wins[3], wins[0] + wins[1] + draws, aborted]).toEqual([wins[0], wins[1], 60, 0]);
});

describe('a bot', () => {
  const card = (id, numbers = {}) => ({ card: game.cards.findIndex((one) => one.id === id), numbers, marks: {} });
  function choiceOf(bot, teams, sides) {
    const rules = rulesetFor(ruleset, { teams });
    const position = {
      sides: sides.map(({ amounts = {}, ...piles }) => ({
        amounts,
        piles: { deck: Array(3).fill(card('drone')), ...piles },
      })),
    };
    const view = rules.view(stageOf(rules).arrange(position, makeRng('')), 0);
    return rules.label(view, chooseMove(ruleset, bot, 0, view, '1'));
  }

  test.each(['hard', 'expert'])('%s turns to the enemy whom it can finish', (bot) => {
    const armed = { amounts: { health: 3 }, board: [card('raider', { slot: 2 })] };
    const sides = [{ amounts: { health: 3 }, board: [card('raider')] }, { amounts: { health: 3 } }, {}, armed];
    expect(choiceOf(bot, [1, 1, 2, 2], sides)).toBe('Face Player 4');
  });

  test('blocks the ship that would destroy its base', () => {
    const sides = [
      { amounts: { health: 3, energy: 1 }, hand: [card('drone')] },
      { board: [card('raider', { slot: 5 })] },
    ];
    expect(choiceOf('hard', [1, 2], sides)).toBe('Play drone 1/2 in slot 5');
  });

  test('builds its economy first', () => {
    expect(choiceOf('hard', [1, 2], [{ amounts: { red: 3 }, hand: [card('tank'), card('mine')] }, {}])).toBe(
      'Play mine',
    );
  });
});

test('a card on trial opens the hand of a deck of its colour, and is all that differs', () => {
  const card = game.cards.findIndex(({ id }) => id === 'ghost');
  for (const seed of '12345') {
    const [held, lacked] = [true, false].map((holds) =>
      ruleset.start({ trial: { seat: 1, card, holds } }, makeRng(seed)),
    );
    const [one, other] = [held, lacked].map((state) => ruleset.dealt(state, 1));
    expect([one[0], ...one.slice(1)]).toEqual([card, ...other.slice(1)]);
    expect(other[0]).not.toBe(card);
    expect(ruleset.view(held, 0).bases[1].color).toBe('blue');
  }
});

describe('loadouts', async () => {
  const armada = await loadGame('armada');
  const { fleet } = armada;
  const loadoutFor = (starter) => {
    const deck = fleet.starters[starter].cards;
    const ship = deck.find((id) => fleet.blueprints.get(id).kind === 'ship');
    const gem = [...fleet.gems.values()].find(({ cards }) => deck.some((id) => cards.has(id)));
    return {
      deck,
      level: 30,
      flagship: {
        name: `Pride ${starter}`,
        attack: 3,
        defense: 9,
        modules: [],
        colors: [],
        cost: 1,
        picture: ship,
        tint: 40,
        flip: true,
      },
      gems: [{ id: gem.id, level: 1 }],
      mercenary: { id: 'm', card: ship, name: `Secret ${starter}`, attack: 1, defense: 0, modules: [] },
    };
  };
  const setup = { teams: [1, 2, 1], loadouts: [loadoutFor(0), loadoutFor(1), null] };
  const players = ['person', 'hard', 'hard'];

  test('keep the contract', () => {
    const short = withSettings(armada, [readSetting('starting health = 20')]);
    const rules = rulesetFor(short.modes[0].ruleset, { loadouts: setup.loadouts.slice(0, 2) });
    // These two decks are all that it deals.
    const dealing = Object.assign(rules, { pool: [] });
    expect(checkContract(dealing, { seeds: ['1'] }).map(({ message }) => message)).toEqual([]);
  });

  test("another player's view is the same whatever mercenary and gems are still hidden", () => {
    const { mercenary, gems, ...plain } = setup.loadouts[1];
    const bare = {
      ...plain,
      deck: [
        ...plain.deck,
        plain.deck.find((id) => plain.deck.filter((one) => one === id).length < fleet.terms.mostCopies),
      ],
    };
    const [one, other] = [setup.loadouts[1], bare].map((loadout) => {
      const match = new Match(armada, {
        setup: { ...setup, loadouts: setup.loadouts.with(1, loadout) },
        seed: '1',
        players,
      });
      return [match.view(0), match.view('spectator')];
    });
    expect(one).toEqual(other);
    expect(one[1].extras.map(({ card }) => card.name)).toEqual(['Pride 0', 'Pride 1']);
    expect(one[1].extras[0].cells).toMatchObject({ tint: '40', flip: 'yes' });
  });

  test('every card that an event names can be drawn from its frame, and a mercenary is named only once it shows', () => {
    const match = new Match(armada, { setup, seed: '2', players });
    const frames = [];
    match.watch(2, (frame) => frames.push(frame));
    while (match.outcome === undefined) {
      const [seat] = match.waiting();
      match.play(seat, chooseMove(armada.modes[0].ruleset, 'hard', seat, match.view(seat), match.botSeed(seat)));
    }
    const named = frames.filter(({ event }) => event.unit?.card >= armada.cards.length);
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter(({ event, view }) => !view.extras.some(({ index }) => index === event.unit.card))).toEqual([]);
    for (const name of ['Secret 0', 'Secret 1']) {
      const shown = frames.findIndex(({ view }) => view.extras.some(({ card }) => card.name === name));
      expect(shown).toBe(frames.findIndex(({ text }) => text.includes(name)));
    }
    expect(Match.resume(armada, JSON.parse(JSON.stringify(match.replay()))).view(0)).toEqual(match.view(0));
  });

  test.each([
    [{ loadouts: [{ deck: ['nothing'] }] }, 'nothing'],
    [{ loadouts: ['deck'] }, 'oadout'],
    [{ loadouts: [setup.loadouts[0]], presets: [0] }, 'both a loadout and a starter deck'],
    [{ loadouts: [null, null, null] }, 'more loadouts than the 2 seats'],
  ])('bad setup %# is refused', (bad, message) => {
    expect(() => new Match(armada, { setup: bad, seed: '1', players: players.slice(0, 2) })).toThrow(message);
  });
});
