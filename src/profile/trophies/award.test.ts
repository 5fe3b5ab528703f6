import { expect, test } from 'vitest';
import { makeRng } from '../../core/rng.ts';
import { loadGame } from '../../sheets/load.ts';
import { parseProfile, profileText } from '../format.ts';
import { NEW_PROFILE } from '../profile.ts';
import { awardTrophies, claimDeeds, haulOf } from './award.ts';
import { copiesOf, drawTrophy, statsOf, unlocksOf } from './copies.ts';
import { progressOf } from './deeds.ts';
import { readList } from './list.ts';
import { loadCollections } from './load.ts';
import { SHARED } from './trophy.ts';

const [shared] = await loadCollections();

function collectionOf(fields, id = SHARED) {
  const list = [{ name: 'Cup', number: 1, desc: 'A cup.', sprite: 'cup.svg', ...fields }];
  return { id, title: id, trophies: readList(JSON.stringify(list), (_, message) => expect.fail(message)) };
}

const WIN = { game: 'fantasy', mode: 'classic', bot: 'easy', result: 'won', conceded: false, turns: 9, lead: 3 };
const LOSS = { result: 'lost' };

function after(matches, collections, start = NEW_PROFILE) {
  const usual = { ...WIN, deck: ['rat'], played: ['rat'], rounds: [], replay: { seed: 's' } };
  return matches.reduce(
    (soFar, one, at) => awardTrophies(soFar, { ...usual, endedAt: at, ...one }, collections),
    start,
  );
}

test('drops match their rates over 100,000 wins', () => {
  const draws = 100_000;
  const counts = new Map();
  for (let at = 0; at < draws; at++) {
    const { number } = drawTrophy([shared], makeRng(`match ${at}`));
    counts.set(number, (counts.get(number) ?? 0) + 1);
  }
  const whole = shared.trophies.reduce((sum, { drop_rate = 0 }) => sum + drop_rate, 0);
  for (const { number, name, drop_rate = 0 } of shared.trophies) {
    const share = drop_rate / whole;
    const spread = Math.sqrt(draws * share * (1 - share));
    expect(Math.abs((counts.get(number) ?? 0) - draws * share), name).toBeLessThanOrEqual(3.5 * spread);
  }
});

const won = { result: 'won' };
test.each([
  [{}, [{}, LOSS, { ...LOSS, conceded: true }], 2],
  [won, [{}, LOSS, {}], 2],
  [{ game: 'Skirmish' }, [{}, { game: 'skirmish' }, { game: 'skirmish@1234' }], 1],
  [{ mode: 'quick', bot: ['hard', 'expert'] }, [{ mode: 'quick' }, { bot: 'hard' }, { mode: 'quick', bot: 'hard' }], 1],
  [{ margin: { min: 4 }, turns: { max: 9 } }, [{}, { lead: 4 }, { lead: 9, turns: 10 }], 1],
  [{ played: ['rat', 'bat'] }, [{}, { played: ['Bat', 'rat'] }], 1],
  [{ deck: 'bat' }, [{ played: ['bat'] }, { deck: ['bat'] }], 1],
  [{ ...won, in_a_row: true }, [{}, {}, { result: 'drawn' }, {}], 1],
  [{ in_a_row: true }, [{}, { ...LOSS, conceded: true }], 0],
  [{ ...won, in_a_row: true, bot: 'easy' }, [{}, { ...LOSS, bot: 'hard' }, {}], 2],
  [{ total: 'cards_played' }, [{ played: ['rat', 'rat'] }, LOSS], 3],
  [{ total: 'rounds_won' }, [{ rounds: [won, LOSS, won] }], 2],
  [{ total: 'turns' }, [{}, { turns: 5 }], 14],
  [{ different: 'card' }, [{ played: ['rat', 'rat', 'bat'] }, {}, { game: 'skirmish' }], 3],
  [{ different: 'bot' }, [{}, {}, { bot: 'hard' }], 2],
  [{ different: 'mode' }, [{}, { mode: 'quick' }, {}], 2],
  [{ different: 'game' }, [{}, { mode: 'quick' }], 1],
  [{ tutorial: 'any' }, [{}], 0],
])('the deed %j', (condition, matches, progress) => {
  const collection = collectionOf({ deed: { text: 'Do it.', count: 50, ...condition } });
  const task = { collection: SHARED, ...collection.trophies[0] };
  expect(progressOf(after(matches, [collection]), task)).toBe(progress);
});

test('a deed is earned once, in its own game, and apart from the shared trophy with its number', () => {
  const own = collectionOf({ deed: { text: 'Win twice.', result: 'won', count: 2 } }, 'mine@1');
  const mine = { game: 'mine@1' };
  expect(statsOf(after([{}, {}, mine], [own]), [own])).toEqual({ total: 1, unlocked: 0 });
  const profile = after([mine, mine, mine, mine], [own]);
  expect([copiesOf(profile, 'mine@1', 1), copiesOf(profile, SHARED, 1)]).toEqual([1, 0]);
  expect(parseProfile(profileText(profile))).toEqual(profile);
});

test('only a win drops a trophy, and duplicates are counted', () => {
  const collections = [collectionOf({ drop_rate: 0.5 })];
  const others = [LOSS, { result: 'drawn' }, { ...LOSS, conceded: true }];
  const last = (matches) => unlocksOf(haulOf(after(matches, collections), 'fantasy').awards, collections);
  expect(last([...others, {}])).toMatchObject([{ first: true, copies: 1 }]);
  expect(last([{}, ...others, {}])).toMatchObject([{ first: false, copies: 2 }]);
  expect(last([{}, LOSS])).toEqual([]);
});

test('a finished tutorial is claimed once', () => {
  const collections = [collectionOf({ deed: { text: 'Learn.', tutorial: 'skirmish' } })];
  expect(claimDeeds({ ...NEW_PROFILE, tutorialsDone: ['fantasy'] }, collections).awards).toEqual([]);
  const { profile, awards } = claimDeeds({ ...NEW_PROFILE, tutorialsDone: ['skirmish'] }, collections);
  expect(awards).toEqual([{ collection: SHARED, number: 1, copies: 1 }]);
  expect(claimDeeds(profile, collections).profile).toBe(profile);
});

test('the shared trophies are distinct, and their deeds name real games and modes', async () => {
  expect(shared.trophies.length).toBeGreaterThanOrEqual(32);
  expect(shared.figures.filter(({ materials }) => materials?.length > 2).length).toBeGreaterThanOrEqual(7);
  for (const fieldOf of [({ name }) => name, ({ desc }) => desc, ({ model, sprite }) => model ?? sprite]) {
    expect(new Set(shared.trophies.map(fieldOf)).size).toBe(shared.trophies.length);
  }
  for (const { game, mode = [] } of shared.trophies.flatMap(({ deed }) => (deed?.game ? deed : []))) {
    expect((await loadGame(game[0])).modes.map(({ id }) => id)).toEqual(expect.arrayContaining(mode));
  }
});
