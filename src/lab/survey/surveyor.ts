import { BOT_NAMES, type BotName, parseBotName } from '../../bots/bots.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { marginOf, ownRulesetGames, seedOf, wholeNumber } from '../limits.ts';
import { inBatches } from '../pool/batches.ts';
import type { Pool } from '../pool/pool.ts';
import type { SimulateOptions } from '../simulate/simulate.ts';
import { type Dominated, dominatedIn } from './dominated.ts';
import { type Flow, flowOf } from './flow.ts';
import { type Abilities, abilitiesOf } from './idle.ts';
import { type Loops, loopsOf, type Sample } from './loops.ts';
import { type Matchups, matchupsOf } from './matchups.ts';
import type { Observation, Series } from './observe.ts';
import { type Pairs, pairsOf } from './pairs.ts';
import { type Rate, rateOf } from './rate.ts';

/** Stronger bots search ahead, and would take minutes. */
const QUICK_BOTS = BOT_NAMES.slice(0, BOT_NAMES.indexOf('hard') + 1);
const PILOT_GAMES = 50;
const USUAL_GAMES = 100_000;
/** Every match is kept in memory until the end. */
const MOST_GAMES = 500_000;
/** Work is counted in moves, and not in seconds, so that a seed gives the same survey on any machine. */
const MOVES_TO_SPEND = 1_200_000;
const MOVES_IN_A_LOOP = 1000;

export interface SurveyOptions extends Omit<SimulateOptions, 'games' | 'bots'> {
  /** Ordinary matches to watch; the other questions add about half as many. Default: what fits a few seconds. */
  readonly games?: number;
  /** Default `medium`. For any stronger than `hard`, `hard` plays. */
  readonly bot?: string;
  /** How large a pair's bonus must surely be. Default 0.03. */
  readonly margin?: number;
}

/** A bot's score from each seat in turn, with the next weaker bot in every other seat. */
export interface Rung extends Rate {
  readonly bot: BotName;
  readonly against: BotName;
}

export interface Survey extends Flow {
  readonly games: number;
  readonly mode: string;
  readonly bot: BotName;
  readonly seed: string;
  /** Weakest first. */
  readonly skill: readonly Rung[];
  readonly pairs: Pairs;
  readonly matchups: Matchups;
  readonly dominated: readonly Dominated[];
  readonly abilities: Abilities;
  readonly loops: Loops;
}

/** Where the survey's matches are played. */
interface Bench {
  readonly pool: Pool;
  readonly mode: string;
  readonly signal?: AbortSignal;
  played(matches: number): void;
}

async function watch({ pool, mode, signal, played }: Bench, series: Series, count: number): Promise<Sample> {
  const matches = new Array<Observation>(count);
  await inBatches(
    pool,
    { first: 0, count },
    async (batch) => {
      for (const seen of await pool.run({ job: 'observe', mode, order: { ...series, ...batch } }))
        matches[seen.match] = seen;
      played(batch.count);
    },
    signal,
  );
  return { series, matches };
}

async function climb(
  { pool, mode, signal, played }: Bench,
  seats: number,
  seed: string,
  count: number,
): Promise<Rung[]> {
  const rungs: Rung[] = [];
  for (const [below, bot] of QUICK_BOTS.slice(1).entries()) {
    const against = QUICK_BOTS[below];
    let score = 0;
    for (let seat = 0; seat < seats; seat++) {
      const order = { bots: new Array(seats).fill(against).with(seat, bot), seed: `${seed} skill ${bot} ${seat}` };
      await inBatches(
        pool,
        { first: 0, count },
        async (batch) => {
          const { wins, draws } = await pool.run({ job: 'tally', mode, order: { ...order, ...batch } });
          score += wins[seat] + draws / 2;
          played(batch.count);
        },
        signal,
      );
    }
    rungs.push({ bot, against, ...rateOf(score, seats * count) });
  }
  return rungs;
}

function affordableGames({ matches }: Sample): number {
  const cost = ({ moves, hands, aborted }: Observation): number =>
    moves + hands[0].length + (aborted?.length ? MOVES_IN_A_LOOP : 0);
  const fitting = (MOVES_TO_SPEND * matches.length) / matches.reduce((sum, match) => sum + cost(match), 0);
  return Math.min(USUAL_GAMES, fitting < 1000 ? Math.ceil(fitting) : Math.round(fitting / 1000) * 1000);
}

/** Surveys a game that is already seated. It needs no Node API: give it any pool. */
export async function surveyOn(pool: Pool, game: Game, options: SurveyOptions): Promise<Survey> {
  const mode = modeOf(game, options.mode);
  const { ruleset } = mode;
  const asked = parseBotName(options.bot ?? 'medium');
  const bot = QUICK_BOTS.includes(asked) ? asked : 'hard';
  const seed = seedOf(options.seed);
  const margin = marginOf(options.margin);
  const given = options.games === undefined ? undefined : wholeNumber('games', options.games, MOST_GAMES);
  const quiet: Bench = { pool, mode: mode.id, signal: options.signal, played: () => {} };
  const ordinary = { bot, seed: `${seed} survey` };
  const games =
    given ?? (game.own ? ownRulesetGames(ruleset) : affordableGames(await watch(quiet, ordinary, PILOT_GAMES)));
  const perSeat = Math.ceil(games / 20 / ruleset.seats);
  const hasAbilities = ruleset.pool.some((card) => game.cards[card].abilities.length > 0);
  const perHearing = hasAbilities ? Math.ceil(games / 20) : 0;
  const total = games + (QUICK_BOTS.length - 1) * ruleset.seats * perSeat + 4 * perHearing;
  let done = 0;
  const played = (matches: number): void => {
    done += matches;
    options.onProgress?.(done, total);
  };
  const bench = { ...quiet, played };

  const samples = [await watch(bench, ordinary, games)];
  const skill = await climb(bench, ruleset.seats, seed, perSeat);
  const hear = (): Abilities =>
    abilitiesOf(
      game,
      ruleset.pool,
      samples.slice(1).flatMap(({ matches }) => matches),
    );
  const dealable = new Set(ruleset.pool);
  // Random play tries what a sensible bot never would. The second pass deals the cards still under suspicion.
  for (const pass of ['any', 'suspects']) {
    const { idle, unproven } = hear();
    const suspects = [...idle, ...unproven].flatMap(({ cards }) => cards.find((card) => dealable.has(card)) ?? []);
    const planted = pass === 'suspects' && suspects.length > 0 ? suspects : undefined;
    for (const player of [bot, 'random'] as const) {
      const series = { bot: player, seed: `${seed} ${pass} ${samples.length}`, logged: true, planted };
      samples.push(await watch(bench, series, perHearing));
    }
  }

  const { matches } = samples[0];
  return {
    games,
    mode: mode.id,
    bot,
    seed,
    ...flowOf(matches),
    skill,
    pairs: pairsOf(matches, margin),
    matchups: matchupsOf(game, ruleset, matches),
    dominated: dominatedIn(game, ruleset.pool),
    abilities: hear(),
    loops: loopsOf(game, mode, samples),
  };
}
