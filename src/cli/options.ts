import { Argument, InvalidArgumentError, Option } from 'commander';

/** Every command has this flag. */
export interface JsonFlag {
  readonly json?: boolean;
}

/** The commands that `program.ts` lists as open to a ruleset of one's own have this one. */
export interface RulesetFlag {
  readonly ruleset?: string;
}

/** Text for `addHelpText('after', …)`. Each line is what follows `cardwright`. */
export function example(...lines: string[]): string {
  return ['', lines.length === 1 ? 'Example:' : 'Examples:', ...lines.map((line) => `  cardwright ${line}`)].join('\n');
}

/** Reads `1000000`, `1,000,000`, `1_000_000` or `1e6`. The library checks the range. */
export function wholeNumber(text: string): number {
  if (/^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/i.test(text)) return Number(text.replace(/[,_]/g, ''));
  throw new InvalidArgumentError('Give a whole number, such as 2 or 5000.');
}

export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export function gameArgument(): Argument {
  return new Argument('<game>', "a bundled game's id such as fantasy, a folder of sheets, or a workbook");
}

export function seedOption(): Option {
  return new Option('--seed <seed>', 'any text; the same seed gives the same result (default: a new one)');
}

export function teamsOption(): Option {
  const help = "each seat's team, such as 1,1,2,2 or 1,2,3, in a game that has teams (default: 1,2)";
  return new Option('--teams <1,2>', help).argParser((text) => commaList(text).map(wholeNumber));
}

export function modeOption(): Option {
  return new Option('--mode <mode>', "one of the game's modes, such as classic or quick (default: its first)");
}

export interface DataFlag {
  readonly data?: string;
}

export function dataOption(holds: string = 'your profile'): Option {
  return new Option('--data <dir>', `the folder that holds ${holds} (default: your own data folder)`).env(
    'CARDWRIGHT_DATA',
  );
}

export function workersOption(): Option {
  return new Option('--workers <count>', 'threads to play on (default: one for each core)').argParser(wholeNumber);
}

export function redisOption(help: string = 'hand the matches to each "cardwright worker" on this Redis'): Option {
  return new Option('--redis <url>', `${help}, as redis://HOST:PORT`);
}
