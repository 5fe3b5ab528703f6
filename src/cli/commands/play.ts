import type { Command } from 'commander';
import { BOT_NAMES } from '../../bots/bots.ts';
import { series } from '../../core/words.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import { ProfileFile } from '../../profile/file.ts';
import { gameKey } from '../../profile/game-key.ts';
import { loadCollections } from '../../profile/trophies/load.ts';
import { fleetIn, fleetOf } from '../../rulesets/armada/fleet/fleet.ts';
import { loadGame } from '../../sheets/load.ts';
import { writeText } from '../files.ts';
import type { RulesetFlag } from '../options.ts';
import {
  commaList,
  type DataFlag,
  dataOption,
  example,
  gameArgument,
  type JsonFlag,
  modeOption,
  seedOption,
  teamsOption,
  wholeNumber,
} from '../options.ts';
import { printJson, warn } from '../output.ts';
import { type FleetFlags, mercenaryWatch, sitDownWithFleet } from '../play/armada/fleet.ts';
import { requireOpenLevel } from '../play/levels.ts';
import { playOut, sitDown, type Table } from '../play/loop.ts';
import { recordPlay } from '../play/record.ts';
import { openTerminal } from '../play/terminal.ts';
import { resultOf } from '../result.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends JsonFlag, RulesetFlag, DataFlag, FleetFlags, Omit<Table, 'seed'> {
  readonly seed?: string;
  readonly save?: string;
  readonly force?: boolean;
}

const FAREWELLS = { finished: [], conceded: ['You concede.'], 'input ended': ['The match is left unfinished.'] };

async function play(path: string, flags: Flags): Promise<void> {
  const { json = false, force = false, save, seed = unpredictableSeed() } = flags;
  const game = await loadGame(path, { ruleset: flags.ruleset, onWarnings: showWarnings });
  const key = gameKey(path);
  const trophies = await loadCollections(path, game);
  if (flags.mode !== undefined) await requireOpenLevel(key, game, flags.mode, flags.data);
  const fleet = (flags.ladder ?? flags.mercenary ?? flags.allyFlagship) === undefined ? fleetIn(game) : fleetOf(game);
  const file = new ProfileFile(flags.data, warn);
  const terminal = openTerminal(json);
  try {
    const table = { ...flags, seed };
    const match = await (fleet
      ? sitDownWithFleet(game, { key, fleet }, file, table, terminal)
      : sitDown(game, table, terminal));
    if (match === undefined) return json ? printJson({ finished: false, conceded: false, seed }) : undefined;
    // Saved from the deal on, so that a bad path is found at once and a closed window loses nothing.
    const keep = async (replace: boolean): Promise<void> => {
      if (save !== undefined) await writeText(save, `${JSON.stringify(match.replay())}\n`, replace);
    };
    await keep(force);
    const spend = mercenaryWatch(match, key, file);
    const ending = await playOut(match, terminal, () => spend().then(() => keep(true)));
    terminal.say([...FAREWELLS[ending], `Seed: ${seed}`]);
    terminal.say(await recordPlay(key, match, ending, file, trophies));
    if (save !== undefined)
      terminal.say(`Saved in ${save}. "cardwright replay" shows it${game.own ? ', given the same --ruleset' : ''}.`);
    if (json) printJson({ ...resultOf(match), conceded: ending === 'conceded', seed });
  } finally {
    terminal.close();
  }
}

export function define(command: Command): void {
  command
    .description('play a match against the computer, in the terminal')
    .addArgument(gameArgument())
    .option('--bot <bot>', `your opponent: ${series(BOT_NAMES, 'or')}`, 'medium')
    .addOption(seedOption())
    .addOption(modeOption())
    .addOption(teamsOption())
    .option(
      '--deck <a,b,…>',
      'your cards, or a ready-made deck, by name (default: you are asked; random with piped input)',
      commaList,
    )
    .option('--ladder [rung]', "in Armada: face the ladder's next opponent, or an earlier one", wholeNumber)
    .option('--mercenary <name>', 'in Armada: take one of your mercenaries')
    .option('--ally-flagship <code>', "in Armada: give your ally a friend's flagship")
    .option('--save <file>', 'save the match as a replay')
    .option('--force', 'let --save replace a file')
    .addOption(dataOption())
    .addHelpText('after', example('play fantasy --bot hard --save match.json'))
    .action(play);
}
