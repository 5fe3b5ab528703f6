import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { CLI, cardwright, scratch, serving } from './run-command.ts';

const json = (args, input) => JSON.parse(cardwright([...args, '--json'], input).stdout);
const MOVES = '1\n'.repeat(13);

function editedFantasy(from, to) {
  const folder = scratch();
  cpSync('games/fantasy', folder, { recursive: true });
  const cards = join(folder, 'cards.csv');
  writeFileSync(cards, readFileSync(cards, 'utf8').replace(from, to));
  return folder;
}

const commands = readdirSync('src/cli/commands').flatMap((file) => (file.includes('.test.') ? [] : parse(file).name));

test.each(commands)('%s has help with an example, and is in the manual', (name) => {
  const { status, stdout } = cardwright([name, '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\n  cardwright ${name}`));
  expect(readFileSync('docs/commands.md', 'utf8')).toContain(`| \`${name}`);
});

test.each([
  ['simulat', 'Did you mean simulate?'],
  ['simulate', "Missing required argument 'game'"],
  ['simulate fantasy --game 5', 'Did you mean --games?'],
  ['simulate fantasy --games many', 'Give a whole number'],
  ['simulate fantasy --games 0', 'from 1 to'],
  ['simulate fantasy --bots hrad', 'Did you mean "hard"?'],
  ['cards no-such-game', 'no-such-game'],
  ['play fantasy --deck bat,rat', '4 too few'],
  ['play fantasy --save no-such-folder/match.json', 'folder does not exist'],
  ['replay no-such.json', 'no such file'],
  ['replay package.json', 'not a Cardwright replay'],
  ['serve --port 99999', '65535'],
])('"%s" exits 1 and says: %s', (line, message) => {
  const { status, stderr } = cardwright(line.split(' '));
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a refusal is one JSON value too', () => {
  expect(json(['simulate', 'fantasy', '--fast'])).toEqual({ ok: false, error: expect.stringContaining('--fast') });
});

test('check passes a sound game, and places the error in a broken one', () => {
  expect(cardwright(['check', 'fantasy'])).toMatchObject({ status: 0, stdout: expect.stringContaining('ready') });
  const broken = editedFantasy('Bat,65', 'Bat,fast');
  const { status, stdout } = cardwright(['check', broken, '--json']);
  const problem = { severity: 'error', sheet: 'cards', row: 2, column: 'speed', message: expect.any(String) };
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, problems: [problem] }]);
  expect(cardwright(['simulate', broken])).toMatchObject({ status: 1, stderr: expect.stringContaining('row 2') });
  expect(json(['check', 'no-such-game'])).toMatchObject({ ok: false, problems: [{ severity: 'error' }] });
});

test('cards lists each card', () => {
  const dragon = json(['cards', 'fantasy']).find(({ id }) => id === 'dragon');
  expect(dragon).toMatchObject({ name: 'Dragon', stats: { strength: 94 }, copies: 1, text: '', score: 94 });
  expect(cardwright(['cards', 'fantasy']).stdout).toMatch(/^dragon +Dragon +13 +94 +88 +3 +27 /m);
});

test('text from a sheet or a replay cannot steer the terminal', () => {
  const hostile = 'B\u001b[2J\u001b]0;title\u0007a\u009b1mt\u202e\b';
  const folder = editedFantasy('Bat,65,15', `${hostile},65,15`);
  const broken = editedFantasy('Bat,65', `Bat,${hostile}`);
  // The sheet reader drops control characters itself. A replay's player names reach the output as they are.
  const replay = join(scratch(), 'match.json');
  const saved = JSON.parse(readFileSync('test/replays/quick.json', 'utf8'));
  writeFileSync(replay, JSON.stringify({ ...saved, players: [hostile, 'two\nlines'] }));
  expect(json(['replay', replay]).players[0]).toBe(hostile);
  const outputs = [
    cardwright(['replay', replay]).stdout,
    cardwright(['replay', replay, '--json']).stdout,
    cardwright(['cards', folder]).stdout,
    cardwright(['cards', folder, '--json']).stdout,
    cardwright(['play', folder, '--deck', '1,2,3,4,5,6']).stdout,
    cardwright(['check', broken]).stdout,
    cardwright(['cards', broken]).stderr,
  ];
  expect(outputs[0]).toContain('Player 1: Bat\nPlayer 2: two lines\n');
  for (const output of outputs) expect(output.replaceAll('\n', '')).toMatch(/^[^\p{Cc}\u202e]+$/u);
});

test('a reader that leaves early causes no crash', async () => {
  const child = spawn(process.execPath, [CLI, 'cards', 'fantasy']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

describe('simulate', () => {
  const args = [
    'simulate',
    'fantasy',
    '--games',
    '20,001',
    '--bots',
    'medium,random',
    '--mode',
    'quick',
    '--seed',
    '7',
  ];

  test('gives the same result for any number of workers', () => {
    const [one, ...others] = ['1', '2', '5'].map((workers) => ({
      ...json([...args, '--workers', workers]),
      seconds: 0,
    }));
    expect(one.wins[0] + one.wins[1] + one.draws).toBe(20_001);
    expect(others).toEqual([one, one]);
  });

  test('reports rates, intervals and the seed, with no progress bar in a pipe', () => {
    const { stdout, stderr } = cardwright(args);
    expect(stdout).toMatch(/Seat 1 \(medium\) wins +9\d\.\d\d% +\(between 9\d\.\d\d% and 9\d\.\d\d%\)/);
    expect([stdout, stderr]).toEqual([expect.stringContaining('Seed: 7 '), '']);
  });
});

describe('play', () => {
  test('saves a match that replay shows', () => {
    const file = join(scratch(), 'match.json');
    const { conceded, seed, ...result } = json(['play', 'fantasy', '--bot', 'hard', '--save', file], MOVES);
    expect(result).toMatchObject({ finished: true, players: ['person', 'hard'], moves: 26 });
    expect(json(['play', 'fantasy', '--bot', 'hard', '--seed', seed], MOVES)).toEqual({ ...result, conceded, seed });
    expect(json(['replay', file])).toMatchObject(result);
    expect(cardwright(['replay', file]).stdout).toMatch(/^Round 13: Player 1 plays/m);
  });

  test('replaces a file only with --force, and ends cleanly when input does', () => {
    const file = join(scratch(), 'notes.txt');
    writeFileSync(file, 'precious');
    expect(cardwright(['play', 'fantasy', '--save', file], MOVES).status).toBe(1);
    expect(readFileSync(file, 'utf8')).toBe('precious');
    expect(cardwright(['play', 'fantasy', '--save', file, '--force'], 'oops\r\n1\r\n2').status).toBe(0);
    expect(json(['replay', file])).toMatchObject({ finished: false, moves: 4 });
  });
});

test('serve prints an address at which the app is served', async () => {
  const response = await fetch(await serving(CLI, ['serve', 'fantasy', '--port', '0']));
  expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('<script')]);
});

describe('a small game typed by hand', () => {
  function skirmish(cards) {
    const folder = scratch();
    writeFileSync(join(folder, 'settings.csv'), 'setting,value\nruleset,skirmish');
    writeFileSync(join(folder, 'cards.csv'), cards);
    return folder;
  }

  test.each([['cards'], ['simulate', '--games', '2']])(
    '%s tells of a row left out and a blank number',
    (name, ...flags) => {
      const folder = skirmish('name,attack,defense,cost,copies\nImp,1,1,1\nOgre\nWall,,4,1\nRock,-,4,\nEgg,0,1,,0');
      const { status, stdout, stderr } = cardwright([name, folder, ...flags, '--json']);
      expect(status).toBe(0);
      expect(() => JSON.parse(stdout)).not.toThrow();
      expect(stderr.trim().split('\n')).toEqual([
        expect.stringMatching(/^warning: cards.csv row 3: "Ogre" looks like a remark/),
        expect.stringMatching(/^warning: cards.csv row 4, attack: this is blank/),
        expect.stringMatching(/^warning: cards.csv row 5, cost: this is blank/),
      ]);
    },
  );

  test('expert plays fewer matches unless told', () => {
    expect(json(['simulate', skirmish('name,defense\nWall,1'), '--bots', 'Expert,hard']).games).toBe(100);
  });

  test('--teams takes a team for each seat, and explains what it cannot take', () => {
    const simulate = (teams) => json(['simulate', 'skirmish', '--games', '2', '--teams', teams]);
    expect(simulate('1,2').games).toBe(2);
    for (const teams of ['1,1', '1,1,2,2']) expect(simulate(teams).error).toContain('2 seats, each playing alone');
  });
});
