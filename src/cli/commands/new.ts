import { basename, join } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '../../core/game.ts';
import { withSettingRows } from '../../core/reading/settings.ts';
import type { GameSource } from '../../core/source.ts';
import { series } from '../../core/words.ts';
import { bundledGames, gamePath, loadStoredGame } from '../../sheets/load.ts';
import { copyStoredGame } from '../../sheets/save.ts';
import { withNewShareId } from '../../sheets/share-id.ts';
import type { RulesetFlag } from '../options.ts';
import { example, type JsonFlag } from '../options.ts';
import { asTyped, printJson, say } from '../output.ts';

interface NewOptions extends JsonFlag, RulesetFlag {
  readonly from: string;
  readonly xlsx?: boolean;
}

/** A copy under a bundled game's title could not be told from it in any list. */
function retitled({ source, title }: Game, from: string): GameSource {
  const isBundled = bundledGames().some(({ folder }) => folder === gamePath(from));
  return isBundled ? withSettingRows(source, [['title', `My ${title}`]]) : source;
}

async function create(dir: string, { from, xlsx, ruleset, json }: NewOptions): Promise<void> {
  const stored = await loadStoredGame(from, { ruleset });
  const files = await copyStoredGame(stored, dir, { xlsx, source: withNewShareId(retitled(stored.game, from)) });
  if (json) return printJson({ dir, files });

  const entries = [...new Set(files.map((file) => file.split('/')[0]))];
  const typed = asTyped(dir);
  const code = ruleset && (files.includes(basename(ruleset)) ? join(dir, basename(ruleset)) : ruleset);
  const flag = code === undefined ? '' : ` --ruleset ${asTyped(code)}`;
  say([
    `Made ${dir}, with ${series(entries.length > 8 ? [...entries.slice(0, 7), 'more'] : entries)}.`,
    'Change it in any spreadsheet, then:',
    `  cardwright check ${typed}${flag}`,
    `  cardwright ${code === undefined ? 'serve' : 'play'} ${typed}${flag}`,
  ]);
}

export function define(command: Command): void {
  command
    .description('copy a game as the start of your own')
    .argument('<dir>', 'a new or empty folder')
    .option('--from <game>', "a bundled game's id, a folder of sheets, or a workbook", 'fantasy')
    .option('--xlsx', 'write one Excel workbook instead of CSV files')
    .addHelpText('after', example('new my-game --from fantasy --xlsx'))
    .action(create);
}
