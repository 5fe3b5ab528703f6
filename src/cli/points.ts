/** What `balance` and `tune` share. People give and read impacts in points, and the library in fractions. */
import { InvalidArgumentError, Option } from 'commander';
import { BOT_NAMES } from '../bots/bots.ts';
import { parseNumber, withoutNoise } from '../core/reading/numbers.ts';
import { series } from '../core/words.ts';
import { commaList } from './options.ts';

/** Reads `3`, `2.5` or `3%` as a fraction. */
export function parsePoints(text: string): number {
  const value = parseNumber(text.replace(/%$/, ''));
  if (value === undefined) throw new InvalidArgumentError('Give a number of points, such as 3 or 1.5.');
  return withoutNoise(value / 100);
}

export function marginOption(): Option {
  const help = 'the impact that a fair card may have, in points of win rate (default: 3)';
  return new Option('--margin <points>', help).argParser(parsePoints);
}

export function botOption(): Option {
  const help = `the bot that plays every seat: ${series(BOT_NAMES, 'or')} (default: medium)`;
  return new Option('--bots <bot>', help).argParser((text) => {
    const [bot, ...others] = commaList(text);
    if (others.every((other) => other === bot)) return bot;
    throw new InvalidArgumentError('Name one bot. Cards are measured between equal players.');
  });
}

export function cardsOption(): Option {
  return new Option('--cards <a,b>', 'the ids of the only cards to look at (default: all)').argParser(commaList);
}
