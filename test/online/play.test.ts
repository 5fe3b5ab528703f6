import { expect, test } from 'vitest';
import { openReplay, replayFrames } from '../../src/match/replay-file.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { dial, duel, house, playsWell } from './house.ts';

test('two people finish a match', async () => {
  const { url } = await house(['skirmish']);
  const game = await loadGame('skirmish');
  const players = await duel(url, { game: 'skirmish' });
  await Promise.all(players.map((one) => one.playOn(playsWell(game))));
  const opened = openReplay(JSON.stringify((await players[0].ask('replay', { match: 1 })).replay));
  expect(players[1].frames.map((f) => f.view)).toEqual(replayFrames(opened, 1).map((f) => f.view));
  const host = await dial(url);
  await host.create({ game: 'skirmish', bots: [null, { bot: 'hard' }] });
  await host.ask('start', {});
  await host.playOn();
});
