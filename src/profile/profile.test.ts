import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chooseMove } from '../bots/bots.ts';
import { modeOf } from '../core/game.ts';
import { dealForPerson } from '../match/deal.ts';
import { Match } from '../match/match.ts';
import { openReplay } from '../match/replay-file.ts';
import { compileGame } from '../sheets/compile.ts';
import { bundledGames, loadGame } from '../sheets/load.ts';
import { decksOn, deleteDeck, saveDeck } from './decks.ts';
import { parseProfile, profileText, readProfile } from './format.ts';
import { historyOf, MOST_MATCHES_KEPT, MOST_VERSIONS_KEPT, unpack } from './history.ts';
import { advanceMatch, startMatch } from './latest.ts';
import { gameRecord, NEW_PROFILE } from './profile.ts';
import { recordMatch } from './record.ts';
import { cardRecord, matchesIn, resetCards, resetPlayer, totalOf, winLossRatio } from './statistics.ts';
import { summarise } from './summary.ts';

const fantasy = await loadGame('fantasy');
const golden = readFileSync('test/profiles/format-1.json', 'utf8');

function dealt(game, seed, mode?) {
  const { ruleset } = modeOf(game, mode);
  const players = Array.from({ length: ruleset.seats }, (_, seat) => (seat === 0 ? 'person' : 'easy'));
  return new Match(game, { ...dealForPerson(ruleset, 0, undefined, seed), mode, players });
}

function finished(game, seed, mode?) {
  const match = dealt(game, seed, mode);
  for (let [seat] = match.waiting(); seat !== undefined; [seat] = match.waiting()) {
    match.play(seat, chooseMove(match.ruleset, 'easy', seat, match.view(seat), match.botSeed(seat)));
  }
  return match;
}

const record = (profile, match, key = 'fantasy') => recordMatch(profile, summarise(key, match.game, match.replay(), 0));
const totals = (profile) => totalOf(gameRecord(profile, 'fantasy').player);

function edited(change) {
  const sheets = fantasy.source.sheets.map((sheet) =>
    sheet.name === 'cards' ? { ...sheet, rows: change(sheet.rows) } : sheet,
  );
  return compileGame({ sheets });
}

test('a profile of format 1 opens whole, and so do its replays', () => {
  const profile = parseProfile(golden);
  expect(JSON.parse(profileText(profile))).toEqual(JSON.parse(golden));
  expect(totals(profile)).toEqual({ won: 1, drawn: 0, lost: 2 });
  const ended = profile.history.map(({ replay }) => openReplay(JSON.stringify(unpack(profile, replay))).match.outcome);
  expect(ended.map((outcome) => outcome?.winners)).toEqual([undefined, 2, 1]);
});

test.each([
  ['', 'cut short'],
  ['[]', 'not a Cardwright profile'],
  ['{"format":2}', 'newer Cardwright (format 2)'],
  [profileText({ ...NEW_PROFILE, settings: { ...NEW_PROFILE.settings, musicVolume: 7 } }), 'settings.musicVolume'],
  [profileText({ ...JSON.parse(golden), sources: {} }), 'sheets of one of its matches'],
])('bad text %# is refused with its reason', (text, reason) => {
  expect(readProfile(text)).toEqual({ fault: expect.stringContaining(reason) });
});

test("a duel's figures agree with its score and its plays", () => {
  const match = finished(fantasy, 'figures');
  const { points, history } = match.view(0);
  const { player, cards } = gameRecord(record(NEW_PROFILE, match), 'fantasy');
  const sum = (figure) => Object.values(cards).reduce((all, card) => all + card[figure], 0);
  expect([player.cardsPlayed, sum('decks'), sum('roundsWon'), sum('roundsLost')]).toEqual([13, 6, ...points]);
  for (const [at, { id }] of fantasy.cards.entries()) {
    expect(cardRecord(cards, id).plays).toBe(history.filter(([mine]) => mine.card === at).length);
  }
  expect(player.byOpponent.easy).toMatchObject({
    won: Number(points[0] > points[1]),
    lost: Number(points[0] < points[1]),
  });
});

test.each(fantasy.modes)('in $name, each round has one play and one result', ({ id }) => {
  const match = finished(fantasy, 'rounds', id);
  const { played, rounds } = summarise('fantasy', fantasy, match.replay(), 0);
  expect([played.length, rounds.map(({ card }) => card)]).toEqual([match.turns, played]);
});

test.each(bundledGames())('a match of $id counts cards played, and can be stored', async ({ id }) => {
  const profile = record(NEW_PROFILE, finished(await loadGame(id), 'any'), id);
  expect(gameRecord(profile, id).player.cardsPlayed).toBeGreaterThan(0);
  expect(parseProfile(profileText(profile))).toEqual(profile);
});

test('figures follow their cards when the rows are reordered', () => {
  const before = record(NEW_PROFILE, finished(fantasy, 'one'));
  const match = dealt(
    edited(([header, ...rows]) => [header, ...rows.toReversed()]),
    'two',
  );
  const deck = match.replay().setup.decks[0].map((card) => match.game.cards[card].id);
  const after = record(before, match);
  const decks = (profile, id) => cardRecord(gameRecord(profile, 'fantasy').cards, id).decks;
  for (const { id } of fantasy.cards) expect(decks(after, id) - decks(before, id)).toBe(Number(deck.includes(id)));
});

test('a match counts once however often it is finished, and leaving one for another is a loss', () => {
  const open = { key: 'fantasy', game: fantasy };
  const started = startMatch(NEW_PROFILE, open, dealt(fantasy, 'a').replay(), 0);
  const ending = { replay: finished(fantasy, 'a').replay(), state: 'finished' };
  const ended = advanceMatch(started, open, ending, 1);
  expect([matchesIn(totals(started)), matchesIn(totals(ended))]).toEqual([0, 1]);
  expect(advanceMatch(ended, open, ending, 2)).toBeUndefined();
  const next = dealt(fantasy, 'b').replay();
  expect(totals(startMatch(ended, open, next, 3))).toEqual(totals(ended));
  const abandoned = startMatch(started, open, next, 3);
  expect([totals(abandoned), abandoned.history[0].conceded]).toEqual([{ won: 0, drawn: 0, lost: 1 }, true]);
  expect(advanceMatch(abandoned, open, ending, 4)).toBeUndefined();
});

test('history is bounded for each game, keeps sheets once, and leaves totals whole', () => {
  const match = dealt(fantasy, 'many');
  let profile = record(NEW_PROFILE, match, 'other');
  for (let count = 0; count < MOST_MATCHES_KEPT + 5; count++) profile = record(profile, match);
  const sizes = () => [historyOf(profile, 'fantasy').length, Object.keys(profile.sources).length, totals(profile).lost];
  expect(sizes()).toEqual([MOST_MATCHES_KEPT, 1, MOST_MATCHES_KEPT + 5]);
  for (let blanks = 1; blanks <= 12; blanks++) {
    profile = record(
      profile,
      dealt(
        edited((rows) => [...rows, ...Array(blanks).fill([''])]),
        'edit',
      ),
    );
  }
  expect(sizes()).toEqual([MOST_VERSIONS_KEPT, MOST_VERSIONS_KEPT + 1, MOST_MATCHES_KEPT + 17]);
  expect(historyOf(profile, 'other')).toHaveLength(1);
});

test('each reset clears its own figures and nothing else', () => {
  const profile = parseProfile(golden);
  const game = gameRecord(profile, 'fantasy');
  const having = (changed) => ({ ...profile, games: { fantasy: { ...game, ...changed } } });
  expect(resetCards(profile, 'fantasy')).toEqual(having({ cards: {} }));
  expect(resetPlayer(profile, 'fantasy')).toEqual(having({ player: { byOpponent: {}, byDay: {}, cardsPlayed: 0 } }));
});

test('saving a deck replaces its namesake, renames its twin, and stays in its mode', () => {
  const shelf = { key: 'constructor', mode: 'classic' };
  const decks = [
    ['One', 'ab'],
    ['Two', 'cd'],
    ['Three', 'ef'],
    ['ONE', 'ac'],
    ['Pair', 'dc'],
  ];
  const profile = decks.reduce(
    (soFar, [name, cards]) => saveDeck(soFar, shelf, { name, cards: [...cards] }),
    NEW_PROFILE,
  );
  expect(decksOn(deleteDeck(profile, shelf, 'Three'), shelf).saved).toEqual([
    { name: 'Pair', cards: ['d', 'c'] },
    { name: 'ONE', cards: ['a', 'c'] },
  ]);
  expect(decksOn(profile, { ...shelf, mode: 'quick' }).saved).toEqual([]);
});

test.each([
  [3, 2, '1.50'],
  [0, 2, '0.00'],
  [3, 0, 'Unbeaten'],
  [0, 0, 'None yet'],
])('%i wins to %i losses is %s', (won, lost, ratio) => {
  expect(winLossRatio({ won, lost, drawn: 1 })).toBe(ratio);
});

test('a match on a shared device is saved, but is recorded neither when it ends nor when it is given up', () => {
  const open = { key: 'fantasy', game: fantasy };
  const replay = { ...finished(fantasy, 'shared').replay(), players: ['person', 'person'] };
  const started = startMatch(NEW_PROFILE, open, { ...replay, moves: [] }, 0);
  const ended = advanceMatch(started, open, { replay, state: 'finished' }, 0);
  expect(ended.latest.fantasy.state).toBe('finished');
  for (const profile of [ended, startMatch(started, open, dealt(fantasy, 'next').replay(), 0)])
    expect([totals(profile), profile.history]).toEqual([{ won: 0, drawn: 0, lost: 0 }, []]);
});
