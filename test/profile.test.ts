import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI, cardwright, scratch, serving } from './run-command.ts';

const GOLDEN = 'test/profiles/format-1.json';
const games = (data) => JSON.parse(cardwright(['profile', '--data', data, '--json']).stdout).games;
const play = (data, input, game = 'fantasy') => cardwright(['play', game, '--data', data, '--seed', '1'], input);

test('tests have a data folder of their own', () => {
  expect(JSON.parse(cardwright(['profile', '--json']).stdout).path).toContain('cardwright-data-');
});

test('play records finished, conceded and abandoned matches, and keeps a copy of a game apart', () => {
  const data = scratch();
  play(data, '');
  expect(games(data)).toEqual([]);
  const { winners, drawn } = JSON.parse(
    cardwright(['play', 'fantasy', '--data', data, '--json'], '1\n'.repeat(13)).stdout,
  );
  play(data, 'quit\n');
  expect(play(data, '1\n').stdout).toContain('It counts as a loss');
  const copy = join(scratch(), 'fantasy');
  cpSync('games/fantasy', copy, { recursive: true });
  play(data, 'quit\n', copy);
  play(data, 'quit\n', join(copy, 'cards.csv'));
  const won = Number(winners.includes(1));
  expect(games(data)).toMatchObject([
    { key: 'fantasy', played: 3, won, drawn: Number(drawn), lost: 3 - won - Number(drawn), cardsPlayed: 14 },
    { key: expect.stringMatching(/^fantasy@/), played: 2, lost: 2 },
  ]);
});

test('terminals that finish at once lose no match', async () => {
  const data = scratch();
  const concede = () => {
    const running = promisify(execFile)(process.execPath, [CLI, 'play', 'fantasy', '--data', data]);
    running.child.stdin.end('quit\n');
    return running;
  };
  await Promise.all([concede(), concede(), concede()]);
  expect(games(data)).toMatchObject([{ lost: 3 }]);
});

test('import asks first and keeps the old profile, and export gives the same profile back', () => {
  const data = scratch();
  play(data, 'quit\n');
  const before = readFileSync(join(data, 'profile.json'), 'utf8');
  const importing = (file, answer) => cardwright(['profile', '--data', data, '--import', file], answer);
  expect(importing('package.json', 'yes\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a Cardwright'),
  });
  for (const answer of ['', 'no\n']) expect(importing(GOLDEN, answer).status).toBe(1);
  expect(readdirSync(data)).toEqual(['profile.json']);
  expect(readFileSync(/kept at (.*)/.exec(importing(GOLDEN, 'yes\n').stdout)[1], 'utf8')).toBe(before);

  const exported = join(scratch(), 'me.json');
  const exporting = () => cardwright(['profile', '--data', data, '--export', exported]).status;
  expect([exporting(), exporting()]).toEqual([0, 1]);
  expect(JSON.parse(readFileSync(exported, 'utf8'))).toEqual(JSON.parse(readFileSync(GOLDEN, 'utf8')));
});

test('a folder that cannot be used is a warning, and the match is played', () => {
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  expect(play(file, 'quit\n')).toMatchObject({ status: 0, stderr: expect.stringContaining('was not recorded') });
});

test('a second start joins the Cardwright on its port, unless that serves other games', async () => {
  const url = await serving(CLI, ['serve', 'fantasy', '--port', '0']);
  const again = (game) => cardwright(['serve', game, '--port', new URL(url).port]);
  const { status, stdout } = again('fantasy');
  expect(status).toBe(0);
  expect(stdout).toContain(`already running at ${url}`);
  expect(stdout).toContain('separate profile for each address');
  expect(again('skirmish')).toMatchObject({ status: 1, stderr: expect.stringContaining('other games (Card Fantasy)') });
});
