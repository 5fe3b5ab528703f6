import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { armada, edited, fleet } from '../../../test/armada-games.ts';
import { chooseMove } from '../../bots/bots.ts';
import { makeRng } from '../../core/rng.ts';
import { Match } from '../../match/match.ts';
import { editFlagship } from '../../rulesets/armada/fleet/editor.ts';
import { fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import { rollMercenary } from '../../rulesets/armada/fleet/mercenary.ts';
import { parseProfile, profileText } from '../format.ts';
import { advanceMatch, startMatch } from '../latest.ts';
import { NEW_PROFILE } from '../profile.ts';
import { recordMatch } from '../record.ts';
import { resetCards, resetPlayer } from '../statistics.ts';
import { summarise } from '../summary.ts';
import { loadCollections } from '../trophies/load.ts';
import { craftGem, craftRefusal } from './crafting.ts';
import {
  chooseForDuel,
  deleteFleetDeck,
  fleetDeckAdvice,
  fleetDeckFaults,
  fleetDecks,
  loadoutOf,
  saveFleetDeck,
} from './decks.ts';
import { flagshipOf, owned, progressIn, saveFlagship, standingOf, withProgress } from './progress.ts';
import { sayReward } from './rewards.ts';

const port = { key: 'armada', fleet };
const open = { key: 'armada', game: armada };
const read = (profile) => progressIn(profile, port);
const having = (changed, profile = NEW_PROFILE) => withProgress(profile, port, () => changed);
const starter = { name: fleet.starters[0].name, cards: fleet.starters[0].cards, gems: [] };
const OPAL = { id: 'skirmishers-opal', level: 1 };

/** The person's seat is played by the bot `as`, until `stop` says so. */
function duel(setup, players, seed, as = 'hard', stop = () => false) {
  const match = new Match(armada, { setup, seed, players });
  for (let [seat] = match.waiting(); seat !== undefined && !stop(match); [seat] = match.waiting())
    match.play(
      seat,
      chooseMove(match.ruleset, seat === 0 ? as : players[seat], seat, match.view(seat), match.botSeed(seat)),
    );
  return match;
}

function firstDuel(play, suits) {
  for (let seed = 0; seed < 40; seed++) {
    const match = play(String(seed));
    if (suits(match)) return match;
  }
  throw new Error('No seed gave such a duel.');
}

const victory = firstDuel(
  (seed) => duel({ loadouts: [loadoutOf(fleet, read(NEW_PROFILE)).loadout] }, ['person', 'random'], seed),
  (match) => match.outcome.winners === 1,
).replay();
const summary = summarise('armada', armada, victory, 1);

test('a new player, and one with an old profile, has the starter decks and a flagship', () => {
  for (const profile of [NEW_PROFILE, parseProfile(readFileSync('test/profiles/format-1.json', 'utf8'))]) {
    const progress = read(profile);
    expect(fleetDecks(fleet, progress).map((deck) => fleetDeckFaults(fleet, progress, deck))).toEqual(
      fleet.starters.map(() => []),
    );
    expect(loadoutOf(fleet, progress).loadout).toMatchObject({ level: 1, deck: starter.cards, flagship: { cost: 3 } });
  }
});

test('progress that the first release saved still opens, with nothing dropped', () => {
  const text = readFileSync('test/profiles/armada-1.json', 'utf8');
  expect(parseProfile(text)).toEqual(JSON.parse(text));
  expect(standingOf(read(parseProfile(text))).level).toBe(6);
});

test("a duel's facts count towards Armada's trophies", async () => {
  const trophies = await loadCollections('armada', armada);
  const facts = { 'ships destroyed': 60, 'flagships launched': 1, allies: 1, falls: 1 };
  const [once, twice] = [1, 2].map((duels) =>
    Array(duels)
      .fill({ ...summary, facts })
      .reduce((profile, match) => recordMatch(profile, match, trophies), NEW_PROFILE),
  );
  const earned = (profile) =>
    trophies[0].trophies
      .filter(({ deed, number }) => deed?.game?.includes('armada') && profile.trophies.copies.cardwright[number])
      .map(({ name }) => name);
  expect(earned(once)).toEqual(['Maiden Voyage', 'The Long Nap']);
  expect(earned(twice)).toEqual(['Maiden Voyage', 'Scrapper’s Arms', 'The Long Nap']);
});

describe('rewards', () => {
  const rewardOf = (changed, profile = NEW_PROFILE) => read(recordMatch(profile, { ...summary, ...changed })).reward;
  const sizes = ({ experience, cards, components }) => [
    experience,
    cards.length,
    Object.values(components).reduce((a, b) => a + b, 0),
  ];

  test('a win is paid once, however many tabs store it', () => {
    const started = startMatch(NEW_PROFILE, open, { ...victory, moves: [] }, 0);
    const finished = advanceMatch(started, open, { replay: victory, state: 'finished' }, 1);
    expect(advanceMatch(finished, open, { replay: victory, state: 'finished' }, 2)).toBeUndefined();
    const { experience, won, totals, reward } = read(
      startMatch(finished, open, { ...victory, seed: 'next', moves: [] }, 3),
    );
    expect([experience, totals.wins, totals.duels, totals['bases destroyed']]).toEqual([60, 1, 1, 1]);
    expect(totals['damage dealt']).toBeGreaterThan(20);
    expect(Object.keys(won)).toEqual([...new Set(reward.cards)]);
    expect(sayReward(fleet, reward)).toContain("Medal: Victor's Star.");
  });

  test('they shrink for a fallen winner, a draw and a loss, and conceding gives nothing', () => {
    const fallen = { facts: { ...summary.facts, falls: 1 } };
    const all = [{}, fallen, { result: 'drawn' }, { result: 'lost' }, { result: 'lost', conceded: true }];
    expect(all.map((changed) => sizes(rewardOf(changed)))).toEqual([
      [60, 2, 4],
      [30, 1, 2],
      [24, 0, 2],
      [15, 0, 1],
      [0, 0, 0],
    ]);
  });

  test('a person whose base falls while their ally goes on to win is a fallen winner', () => {
    const scuttle = { id: 'scuttle', name: 'Scuttle', type: 'action', cost: '0', abilities: 'sink' };
    const sink = { id: 'sink', trigger: 'this played', effect: 'damage', values: '9999', location: 'me' };
    const loadouts = [{ deck: Array(30).fill('scuttle'), extra: { cards: [scuttle], abilities: [sink] } }];
    const found = firstDuel(
      (seed) => duel({ teams: [1, 1, 2], loadouts }, ['person', 'hard', 'random'], seed, 'random'),
      (match) => match.view(0).bases[0].defeated && (match.outcome.winners & 1) === 1,
    );
    expect(rewardOf(summarise('armada', armada, found.replay(), 1)).kind).toBe('fallen');
  });

  test('a rung pays double the first time, and every third brings a mercenary', () => {
    const rung = { facts: { ...summary.facts, rung: 3 } };
    const once = recordMatch(having({ rung: 2 }), { ...summary, ...rung });
    expect(read(once)).toMatchObject({ rung: 3, experience: 210, mercenaries: [read(once).reward.mercenary] });
    expect(sizes(rewardOf(rung, once))).toEqual([105, 2, 4]);
    expect(read(recordMatch(once, { ...summary, facts: { rung: 4 }, result: 'lost' })).rung).toBe(3);
  });
});

describe('a mercenary', () => {
  const mercenary = rollMercenary(fleet, 'hired', makeRng('hire'));
  const hired = chooseForDuel(
    having({ mercenaries: [{ ...mercenary, card: 'sentry-drone', modules: [], attack: 1, defense: 1 }] }),
    port,
    { mercenary: 'hired' },
  );
  const setup = { loadouts: [loadoutOf(fleet, read(hired)).loadout] };
  const isSpent = (match) => match.view(0).bases[0].mercenarySpent;
  const entered = firstDuel((seed) => duel(setup, ['person', 'medium'], seed, 'hard', isSpent), isSpent).replay();
  const drawn = { ...entered, moves: entered.moves.slice(0, -1) };
  const started = startMatch(hired, open, { ...entered, moves: [] }, 0);
  const left = (profile) => read(profile).mercenaries.length;

  test.each(['playing', 'conceded'])(
    'leaves with the move that plays it, and not before, in a match that is %s',
    (state) => {
      expect([drawn, entered].map((replay) => left(advanceMatch(started, open, { replay, state }, 1)))).toEqual([1, 0]);
    },
  );

  test('that was only drawn is kept when the match is abandoned', () => {
    const playing = advanceMatch(started, open, { replay: drawn, state: 'playing' }, 1);
    expect(loadoutOf(fleet, read(startMatch(playing, open, { ...victory, moves: [] }, 2))).loadout.mercenary.id).toBe(
      'hired',
    );
  });
});

test('a gem is crafted, upgraded and paid for once, and a deck keeps to the cap', () => {
  expect(craftRefusal(fleet, read(having({ components: { alloy: 1 } })), OPAL)).toContain(
    '2 more alloy and 1 more crystal',
  );
  const twice = [OPAL, OPAL].reduce(
    (profile, gem) => craftGem(profile, port, gem),
    having({ components: { alloy: 10, crystal: 3 } }),
  );
  expect(read(twice)).toMatchObject({ gems: { [OPAL.id]: 1 }, components: { alloy: 7, crystal: 2 } });
  const faults = (profile, level) => fleetDeckFaults(fleet, read(profile), { ...starter, gems: [{ ...OPAL, level }] });
  const upgraded = craftGem(twice, port, { ...OPAL, level: 2 });
  expect(read(upgraded).components).toEqual({ alloy: 1, crystal: 0 });
  expect(faults(NEW_PROFILE, 1)).toEqual(["You have not crafted Skirmisher's Opal to level 1."]);
  expect([faults(upgraded, 1), faults(upgraded, 2)]).toEqual([
    [],
    ['A complexity of 4 is over the cap of 2 at level 1.'],
  ]);
  expect(faults(having({ experience: 1000 }, upgraded), 2)).toEqual([]);
});

test('decks are saved unfinished, renamed and deleted, and only a legal one is played', () => {
  const greedy = { ...starter, name: 'Mine', cards: [...starter.cards, ...Array(9).fill(starter.cards[0])] };
  const saved = chooseForDuel(saveFleetDeck(NEW_PROFILE, port, greedy), port, { deck: 'mine' });
  expect(loadoutOf(fleet, read(saved)).faults).toContainEqual(expect.stringMatching(/^You have \d copies of/));
  const renamed = saveFleetDeck(saved, port, { ...starter, name: 'Ours' }, 'Mine');
  expect(read(renamed)).toMatchObject({ deck: 'Ours', decks: [{ name: 'Ours' }] });
  expect(loadoutOf(fleet, read(deleteFleetDeck(renamed, port, 'OURS'))).faults).toEqual([]);
});

test('a flagship over budget is not saved, and one in other colours is warned of', () => {
  const design = flagshipOf(fleet, read(NEW_PROFILE));
  expect(saveFlagship(NEW_PROFILE, port, { ...design, attack: 50 })).toBe(NEW_PROFILE);
  const blue = saveFlagship(NEW_PROFILE, port, { ...design, colors: ['concord'] });
  expect(fleetDeckAdvice(fleet, read(blue), starter)).toEqual([expect.stringContaining('needs blue energy')]);
});

describe('progress is kept whole', () => {
  const standing = standingOf(read(NEW_PROFILE));
  const set = { name: 'Wren', attack: 6, defense: 18, modules: [{ id: 'torpedo', rank: 5 }] };
  const { design } = editFlagship(fleet, flagshipOf(fleet, read(NEW_PROFILE)), standing, { set });
  const changes = [
    (profile) => recordMatch(profile, { ...summary, facts: { ...summary.facts, rung: 3 } }),
    (profile) => craftGem(profile, port, OPAL),
    (profile) => saveFlagship(profile, port, design),
    (profile) => saveFleetDeck(profile, port, { ...starter, name: 'constructor', gems: [OPAL] }),
  ];
  const after = (some) =>
    some.reduce((profile, change) => change(profile), having({ components: { alloy: 3, crystal: 1 } }));
  const rich = after(changes);

  test("by an export, a reset of statistics, and two tabs' changes in either order", () => {
    expect(read(rich)).toMatchObject({ flagship: design, gems: { [OPAL.id]: 1 }, rung: 3, decks: [{ gems: [OPAL] }] });
    expect(parseProfile(profileText(rich))).toEqual(rich);
    expect(read(resetCards(resetPlayer(rich, 'armada'), 'armada'))).toEqual(read(rich));
    expect(read(after(changes.toReversed()))).toEqual(read(rich));
  });

  test('by sheets that lose cards, modules and gems, and get them back', () => {
    const [lost] = starter.cards;
    const without = (rows) => rows.filter((row) => !row.includes(lost));
    const poorer = fleetOf(
      edited({
        cards: without,
        decks: (rows) => rows.filter((row) => row[0] !== starter.name),
        modules: null,
        scores: null,
        gems: null,
      }).game,
    );
    const meanwhile = recordMatch(rich, { ...summary, fleet: poorer, result: 'lost', conceded: true });
    const { loadout } = loadoutOf(poorer, progressIn(meanwhile, { ...port, fleet: poorer }));
    expect(loadout.flagship).toMatchObject({ name: 'Wren', modules: [] });
    expect(owned(progressIn(meanwhile, { ...port, fleet: poorer }), starter.cards[5])).toBeGreaterThan(0);
    expect({ ...read(meanwhile), reward: 0 }).toEqual({ ...read(rich), reward: 0 });
  });
});
