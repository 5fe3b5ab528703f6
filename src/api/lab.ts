/** Measuring a game, and making cards for it. */
import { ANY, GAME, having, listOf, NUMBER, options, TEXT } from '../core/arguments.ts';
import type { BalanceOptions } from '../lab/balance/types.ts';
import * as cards from '../lab/generate/cards.ts';
import * as decks from '../lab/generate/deck.ts';
import type { OddsOptions } from '../lab/odds/odds.ts';
import type { SimulateOptions } from '../lab/simulate/simulate.ts';
import type { SurveyOptions } from '../lab/survey/surveyor.ts';
import type { TuneOptions } from '../lab/tune/types.ts';
import * as scenarios from '../scenarios/scenarios.ts';
import { checked, lazy, PLAYING, SEED, TEXTS, WATCHING } from './checked.ts';

const TEAMS = listOf(NUMBER);
const JUDGING = { ...PLAYING, bot: TEXT, margin: NUMBER };
const GENERATING = { power: NUMBER, seed: SEED, mode: TEXT };

/** Plays matches between bots, and gives each seat's wins. A seed gives one result, however many workers play. */
export const simulate = lazy(
  'simulate',
  { game: GAME, options: options<SimulateOptions>({ ...PLAYING, bots: TEXTS, teams: TEAMS }) },
  async () => (await import('../lab/simulate/simulate.ts')).simulate,
);

/** Measures how much each card helps its player. */
export const balance = lazy(
  'balance',
  {
    game: GAME,
    options: options<BalanceOptions>({
      ...JUDGING,
      precision: NUMBER,
      strongerGames: NUMBER,
      cards: TEXTS,
      against: GAME,
    }),
  },
  async () => (await import('../lab/balance/balance.ts')).balance,
);

/** Describes how a game plays as a whole: its length, its seats, its dead abilities. */
export const survey = lazy(
  'survey',
  { game: GAME, options: options<SurveyOptions>({ ...JUDGING, teams: TEAMS }) },
  async () => (await import('../lab/survey/survey.ts')).survey,
);

/** Searches for few, small changes that make every card fair. It writes nothing: the result has the new `source`. */
export const tune = lazy(
  'tune',
  { game: GAME, options: options<TuneOptions>({ ...JUDGING, cards: TEXTS, lock: TEXTS }) },
  async () => (await import('../lab/tune/tune.ts')).tune,
);

/** How often one Pantheon army beats another. */
export const odds = lazy(
  'odds',
  {
    game: GAME,
    fights: listOf(ANY),
    options: options<OddsOptions>({ ...WATCHING, runs: NUMBER, seed: SEED, workers: NUMBER }),
  },
  async () => (await import('../lab/odds/odds.ts')).odds,
);

/** Makes new cards of a given power, and the sheets with them added. */
export const generateCards = checked(
  'generateCards',
  { game: GAME, options: options<cards.CardOptions>({ ...GENERATING, count: NUMBER }) },
  cards.generateCards,
);

/** Makes a deck of a given power. */
export const generateDeck = checked(
  'generateDeck',
  { game: GAME, options: options<cards.GenerateOptions>(GENERATING) },
  decks.generateDeck,
);

/** Runs the text of scenario files. */
export const runScenarios = checked(
  'runScenarios',
  { game: GAME, files: listOf(having({ name: TEXT, text: TEXT })) },
  scenarios.runScenarios,
);
