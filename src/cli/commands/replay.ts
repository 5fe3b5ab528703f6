import type { Command } from 'commander';
import { openReplay, replayFrames } from '../../match/replay-file.ts';
import { ownRuleset } from '../../sheets/load.ts';
import { readText } from '../files.ts';
import type { RulesetFlag } from '../options.ts';
import { example, type JsonFlag } from '../options.ts';
import { printJson, say } from '../output.ts';
import { resultOf } from '../result.ts';

async function showReplay(file: string, { json, ruleset }: JsonFlag & RulesetFlag): Promise<void> {
  const opened = openReplay(await readText(file), await ownRuleset({ ruleset }));
  const { game, match } = opened;
  const story = replayFrames(opened).flatMap(({ text }) => (text === '' ? [] : text));
  if (json) return printJson({ ...resultOf(match), story });

  const seats = match.players.map((player, seat) => `Player ${seat + 1}: ${player}`);
  say([`${game.title}, ${match.mode.name}`, ...seats, '', ...story]);
  if (match.outcome === undefined) say('The match was left unfinished here.');
}

export function define(command: Command): void {
  command
    .description('show a saved match, move by move')
    .argument('<file>', 'a replay, such as "play --save" writes')
    .addHelpText('after', example('replay match.json'))
    .action(showReplay);
}
