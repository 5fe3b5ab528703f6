import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { contentHash } from '../core/replay.ts';
import { openReplay, replayFrames } from './replay-file.ts';

const saved = (name) => readFileSync(`test/replays/${name}.json`, 'utf8');

// If one of these fails, players' saved matches have broken. Fix the code; never save the files again.
describe('a replay saved in format 1', () => {
  test.each([
    {
      name: 'classic',
      environment: 'water',
      points: [4, 7],
      winners: 2,
      played: [
        'dragon bat rat mage fairy dragon rat troll mage bat rat dragon fairy',
        'rogue troll librarian rat cannoneer rogue librarian bat troll rat rogue librarian cannoneer',
      ],
    },
    {
      name: 'quick',
      environment: 'fire',
      points: [2, 3],
      winners: 2,
      played: ['knight bat wolf librarian cannoneer knight wolf', 'mage knight fairy rogue mage bat fairy'],
    },
    { name: 'unfinished', environment: 'jungle', points: [0, 2], played: ['wolf fairy paladin', 'mage fairy troll'] },
  ])('$name still plays out as it did', ({ name, ...expected }) => {
    const { game, match, replay } = openReplay(saved(name));
    const { environment, points, history } = match.view('spectator');
    expect({
      environment: game.environments[environment].id,
      points,
      winners: match.outcome?.winners,
      played: [0, 1].map((seat) => history.map((plays) => game.cards[plays[seat].card].id).join(' ')),
    }).toEqual(expected);
    expect(match.replay()).toEqual(replay);
  });

  test.each([
    ['adventure', ({ points }) => points, [6, 9]],
    ['trumps', ({ round }) => round, 4],
    [
      'skirmish',
      ({ sides }) => sides.map(({ health, board, discard }) => [health, board.length, discard.length]),
      [
        [0, 0, 11],
        [14, 9, 4],
      ],
    ],
    [
      'mana-duel',
      ({ sides }) => sides.map(({ health, board, discard }) => [health, board.length, discard.length]),
      [
        [0, 5, 8],
        [12, 3, 6],
      ],
    ],
  ])('%s still ends as it did', (name, facts, expected) => {
    const { match } = openReplay(saved(name));
    expect(match.outcome.winners).toBe(2);
    expect(facts(match.view('spectator'))).toEqual(expected);
  });

  test('an Armada duel of four, with flagships, gems and mercenaries, still ends as it did', () => {
    const { match, replay } = openReplay(saved('armada'));
    const { bases, turn } = match.view('spectator');
    expect([match.outcome.winners, turn]).toEqual([0b1010, 41]);
    expect(bases.map(({ health }) => health)).toEqual([0, 90, 0, 6]);
    expect(bases.map(({ mercenarySpent }) => mercenarySpent)).toEqual([true, false, false, false]);
    expect(match.replay()).toEqual(replay);
  });

  test('a Pantheon run still ends as it did', () => {
    const { match } = openReplay(saved('pantheon'));
    const { results, lives, relics, army } = match.view(0);
    expect([match.outcome.winners, results.map(([letter]) => letter).join(''), lives, relics.length]).toEqual([
      1,
      'lldlwwwwwwwwwww',
      1,
      2,
    ]);
    expect(army.map(({ stats }) => `${stats[0]}/${stats[1]}`).join(' ')).toBe(
      '27/30 11/12 11/12 11/12 9/8 11/12 11/12',
    );
  });

  test('is shown from the deal on, to any viewer', () => {
    const frames = replayFrames(openReplay(saved('classic')), 1);
    expect(frames[0]).toMatchObject({ event: { type: 'environment' }, view: { round: 0, viewer: 1 } });
    expect(frames.at(-1).text).toBe('You win the match, 7 to 4.');
  });
});

function edited(edit) {
  const replay = JSON.parse(saved('classic'));
  edit(replay);
  return JSON.stringify(replay);
}
const withFields = (fields) => edited((replay) => Object.assign(replay, fields));
const withSheets = (edit, rehash) =>
  edited(({ game }) => {
    edit(game.source.sheets.find(({ name }) => name === 'cards').rows);
    if (rehash) game.hash = contentHash(game.source);
  });

test.each([
  ['not a Cardwright replay', ''],
  ['cut short', saved('classic').slice(0, 900)],
  ['not a Cardwright replay', 'null'],
  ['not a Cardwright replay', '{"name":"a package"}'],
  ['newer Cardwright (format 2)', withFields({ format: 2, moves: 'anything' })],
  ['"seed" is missing or wrong', withFields({ seed: undefined })],
  ['"moves.0.1" is missing or wrong', withFields({ moves: [[0, '0']] })],
  ['"setup.decks" is missing or wrong', withFields({ setup: { decks: 7 } })],
  ['sheets were changed', withSheets((rows) => rows[1].splice(2, 1, '99'), false)],
  ['"fast" is not a number', withSheets((rows) => rows[1].splice(2, 1, 'fast'), true)],
  ['Unknown mode', withFields({ mode: 'marathon' })],
  ['needs 2 players', withFields({ players: [] })],
  ['exactly 6 different cards', withFields({ setup: { decks: [[1]] } })],
  ['move 3 is against the rules', edited(({ moves }) => moves.splice(2, 1, [0, 9999]))],
  ['move 27 is against the rules. The match is over.', edited(({ moves }) => moves.push([0, 0]))],
])('a bad file is refused: %s', (message, text) => {
  expect(() => openReplay(text)).toThrow(InputError);
  expect(() => openReplay(text)).toThrow(message);
});
