import type { TableEvent } from '../../abilities/perspective/events.ts';
import type { BotName } from '../../bots/bots.ts';
import type { Game, Mode } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import { makeRng } from '../../core/rng.ts';
import type { Move, Seat } from '../../core/ruleset.ts';
import { type Frame, Match } from '../../match/match.ts';
import { dealOf, type Observation, playOut, type Series, seriesRunner } from './observe.ts';
import { type Rate, rateOf } from './rate.ts';

/** Each replay carries a copy of the sheets. */
const MOST_LOOPS = 10;
const STEPS_SHOWN = 8;

export interface Loop {
  /** Empty for matches that ran into the limit on turns or moves. */
  readonly abilities: readonly string[];
  /** Among the survey's ordinary matches. It is 0 for a loop that only the search for idle abilities met. */
  readonly rate: Rate;
  readonly bot: BotName;
  /** The shortest match that met it with no bystander. */
  readonly replay: Replay;
  /** How the loop starts; or, with no abilities, how the match ends. */
  readonly steps: readonly string[];
}

export interface Loops {
  readonly found: number;
  /** The commonest of those found. */
  readonly listed: readonly Loop[];
}

export interface Sample {
  readonly series: Series;
  readonly matches: readonly Observation[];
}

function retell(
  game: Game,
  mode: Mode,
  series: Series,
  { match: number, aborted = [] }: Observation,
): Pick<Loop, 'replay' | 'steps'> {
  const deal = dealOf(mode.ruleset, series, number);
  const match = new Match(game, {
    seed: deal.seed,
    setup: { ...game.seating, ...deal.setup },
    mode: mode.id,
    players: new Array(mode.ruleset.seats).fill(series.bot),
  });
  const runner = seriesRunner(mode.ruleset, series);
  runner.deal(number, undefined, deal.setup, makeRng(deal.seed));
  const frames: Frame[] = [];
  const moves: [Seat, Move][] = [];
  playOut(runner, (seat, move) => moves.push([seat, move]));
  const watchedFrom = Math.max(0, moves.length - (aborted.length === 0 ? STEPS_SHOWN : 1));
  for (const [at, [seat, move]] of moves.entries()) {
    if (at === watchedFrom) match.watch('spectator', (frame) => frame.text !== '' && frames.push(frame));
    match.play(seat, move);
  }
  const looping = ({ event }: Frame): boolean => aborted.includes((event as Partial<TableEvent>).cause?.ability ?? '');
  const start = aborted.length === 0 ? frames.length - STEPS_SHOWN : frames.findIndex(looping) - 1;
  const steps = frames.slice(Math.max(0, start)).slice(0, STEPS_SHOWN);
  return { replay: match.replay(), steps: steps.map(({ text }) => text) };
}

const isWithin = (few: readonly string[], many: readonly string[]): boolean =>
  few.length === 0 ? many.length === 0 : few.every((id) => many.includes(id));

/**
 * Groups the aborted matches by their looping abilities. A loop also sets off bystanders, so one that holds all the
 * abilities of a smaller one counts as that one. Rates are taken from the first sample.
 */
export function loopsOf(game: Game, mode: Mode, samples: readonly Sample[]): Loops {
  const cut = samples.flatMap(({ series, matches }) =>
    matches.flatMap((match) => (match.aborted === undefined ? [] : { series, match, abilities: match.aborted })),
  );
  cut.sort((a, b) => a.abilities.length - b.abilities.length || a.match.moves - b.match.moves);
  const groups: (typeof cut)[] = [];
  for (const next of cut) {
    const group = groups.find(([simplest]) => isWithin(simplest.abilities, next.abilities));
    if (group === undefined) groups.push([next]);
    else group.push(next);
  }
  const [ordinary] = samples;
  const listed = groups
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_LOOPS)
    .map((group): Loop => {
      const [{ series, match, abilities }] = group;
      const rate = rateOf(group.filter((one) => one.series === ordinary.series).length, ordinary.matches.length);
      return { abilities, rate, bot: series.bot, ...retell(game, mode, series, match) };
    });
  return { found: groups.length, listed };
}
