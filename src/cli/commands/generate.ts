import { Argument, type Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { tally } from '../../core/tally.ts';
import { counted, quote, series } from '../../core/words.ts';
import { type CardOptions, type Generated, generateCards } from '../../lab/generate/cards.ts';
import { type GeneratedDeck, generateDeck } from '../../lab/generate/deck.ts';
import type { NewRows } from '../../lab/generate/rows.ts';
import { compileGame } from '../../sheets/compile.ts';
import { csvText } from '../../sheets/csv-write.ts';
import { loadGame } from '../../sheets/load.ts';
import { copyGame, isWorkbook } from '../../sheets/save.ts';
import { example, gameArgument, type JsonFlag, modeOption, seedOption, wholeNumber } from '../options.ts';
import { asTyped, printJson, say, seedLine } from '../output.ts';
import { table } from '../table.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends CardOptions, JsonFlag {
  readonly out?: string;
}

function listing(old: Game, { source, cards, ...rest }: Generated | GeneratedDeck): string[] {
  const game = 'deck' in rest ? compileGame(source, old.own) : old;
  const copies = 'deck' in rest ? tally(rest.deck) : undefined;
  const shown = copies ? game.cards.filter(({ id }) => copies.has(id)) : cards;
  const numbers = [...(copies ? ['Copies'] : []), ...game.stats.map(({ name }) => name), 'Score'];
  const rows = shown.map(({ id, title, stats, score, text }) => [
    title,
    ...[...(copies ? [copies.get(id)] : []), ...game.stats.map((stat) => stats[stat.id]), score].map((value) =>
      String(value ?? ''),
    ),
    text,
  ]);
  return table([['Name', ...numbers], ...rows], (column) => column > 0 && column <= numbers.length);
}

function pasting({ source }: Game, { sheet, header, rows, existing }: NewRows): string[] {
  const old = source.sheets.find(({ name }) => name === sheet);
  const file = old?.file ?? `${sheet}.csv`;
  const lines = (some: NewRows['rows']): string[] => some.map((row) => csvText([row], old?.decimalComma ? ';' : ','));
  if (!/\.csv$/i.test(file) || isWorkbook(source)) {
    return [
      '',
      `These are the new rows of ${quote(sheet)}, with commas between their cells. --out adds them for you.`,
      '',
      ...lines([header, ...rows]),
    ];
  }
  if (existing === 0) return ['', `Save these rows as ${file}:`, '', ...lines([header, ...rows])];
  const lacking = header.slice(existing).map(quote);
  const first = lacking.length === 0 ? '' : `, and ${series(lacking)} to the end of its header`;
  return ['', `Add these rows to the end of ${file}${first}:`, '', ...lines(rows)];
}

async function run(path: string, what: 'cards' | 'deck', { json, out, ...options }: Flags): Promise<void> {
  if (what === 'deck' && options.count !== undefined)
    throw new InputError("A deck has the game's own size. Leave out --count.");
  const game = await loadGame(path, { onWarnings: showWarnings });
  const deck = what === 'deck' ? generateDeck(game, options) : undefined;
  const result = deck ?? generateCards(game, options);
  if (out !== undefined) await copyGame(path, out, { source: result.source, xlsx: isWorkbook(game.source) });
  if (json) return printJson({ ...result, source: undefined, dir: out });
  const mode = options.mode === undefined ? '' : ` --mode ${asTyped(options.mode)}`;
  const picked =
    deck !== undefined && modeOf(game, options.mode).ruleset.deckSize > 0
      ? ['', `To play it: cardwright play ${asTyped(path)}${mode} --deck ${asTyped(deck.deck.join())}`]
      : [];
  say([
    deck
      ? `${deck.name}: ${counted(deck.deck.length, 'card')} at power ${deck.power}`
      : `${counted(result.cards.length, 'new card')} for ${game.title}`,
    '',
    ...listing(game, result),
    ...(out === undefined
      ? result.sheets.flatMap((rows) => pasting(game, rows))
      : ['', `The game with these rows added is in ${out}.`]),
    ...picked,
    '',
    seedLine(result.seed),
  ]);
}

export function define(command: Command): void {
  command
    .description('make new cards, or a deck, at a given power')
    .addArgument(gameArgument())
    .addArgument(new Argument('<what>', 'what to make').choices(['cards', 'deck']))
    .option('--power <1-10>', 'how strong (default: any for cards, 5 for a deck)', wholeNumber)
    .option('--count <count>', 'how many cards (default: 10)', wholeNumber)
    .option('--out <dir>', 'write a copy of the game, with the new rows, to a new or empty folder')
    .addOption(seedOption())
    .addOption(modeOption())
    .addHelpText(
      'after',
      example('generate skirmish cards --power 7 --count 5', 'generate armada deck --power 6 --out my-game'),
    )
    .action(run);
}
