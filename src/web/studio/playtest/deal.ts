import { InputError } from '../../../core/errors.ts';
import { type Game, modeOf } from '../../../core/game.ts';
import type { Seed } from '../../../core/rng.ts';
import { rulesetFor } from '../../../core/setup.ts';
import { quote } from '../../../core/words.ts';
import { seedOf } from '../../../lab/limits.ts';
import { Match, type MatchOptions, type Opening } from '../../../match/match.ts';
import { PERSON } from '../../../match/retrace.ts';
import { Sandbox } from '../../../scenarios/sandbox.ts';
import { stageOf } from '../../../scenarios/stages.ts';
import { sandboxFor } from '../../../scenarios/try-card.ts';
import type { OpenMatch } from '../../match/use-saved.ts';
import { inMode } from '../../open-game.ts';
import type { GoodGame } from '../project/checker.ts';
import { teamsOf, type Way, wayIn } from '../ui/Seating.tsx';
import { BOTH_SIDES, type Order, USUAL_OPPONENT } from './order.ts';

/** A match that is kept nowhere. */
export interface Playtest extends OpenMatch {
  readonly opening: Opening;
  /** Where it began, unless that was a deal. */
  readonly from?: Sandbox;
  /** Undefined in a mode that has no sandbox, and while a position could not say what is going on. */
  here(): Sandbox | undefined;
}

export const hasSandbox = (game: Game, { mode }: Way): boolean => stageOf(modeOf(game, mode).ruleset) !== undefined;

/** The lines of a sandbox that shows a deal. */
export function dealtLines({ mode, teams }: Way, seed: Seed = '1'): string[] {
  return [`mode: ${mode}`, ...(teams ? [`teams: ${teams}`] : []), `seed: ${seed}`, 'deal'];
}

type Terms = Omit<MatchOptions, 'players'> & { readonly game: Game; readonly from?: Sandbox };

const termsFrom = (from: Sandbox): Terms => ({ ...from.start, from });

function termsFor(game: Game, id: string, seed: Seed): Terms {
  const card = game.cards.findIndex((one) => one.id === id);
  const from = card < 0 ? undefined : sandboxFor(game, card, seed);
  if (from !== undefined) return termsFrom(from);
  const mode = game.modes.find(({ ruleset }) => ruleset.pool.includes(card));
  if (mode === undefined) throw new InputError(`No mode of this game deals the card ${quote(id)}.`);
  return { game, mode: mode.id, seed, setup: { trial: { seat: 0, card, holds: true } } };
}

function termsOf(game: Game, order: Order): Terms {
  if (order.position !== undefined) return termsFrom(Sandbox.read(game, order.position.split('\n')));
  const seed = seedOf(undefined);
  if (order.card !== undefined) return termsFor(game, order.card, seed);
  const way = wayIn(game, order);
  return { game, mode: way.mode, seed, setup: { teams: teamsOf(way) } };
}

export async function dealPlaytest(id: string, good: GoodGame, order: Order): Promise<Playtest> {
  const { game, mode, setup, seed, from } = termsOf(good.game, order);
  const { opponent = USUAL_OPPONENT } = order;
  const { seats } = rulesetFor(modeOf(game, mode).ruleset, setup);
  const players = [PERSON, ...Array<string>(seats - 1).fill(opponent === BOTH_SIDES ? PERSON : opponent)];
  // A match changes its state in place, so the one last made is always the present one.
  let state: unknown;
  const opening: Opening = (ruleset, rng, log) => {
    state = from ? from.stage.arrange(from.position, rng) : ruleset.start(setup, rng, log);
    from?.stage.resume(state, log);
    return state;
  };
  const replay = new Match(game, { mode, setup, seed, players }, opening).replay();
  const open = {
    id,
    key: id,
    game,
    pictures: good.pictures,
    trophies: [],
    tutorials: [],
    ...(await inMode(game, mode)),
  };
  const way = { mode, teams: setup.teams?.join() };
  function here(): Sandbox | undefined {
    const alike = from ?? (hasSandbox(game, way) ? Sandbox.read(game, dealtLines(way, seed)) : undefined);
    return alike?.isOrdinary(state) ? alike.at(state) : undefined;
  }
  return { open, saved: { replay, state: 'playing' }, opening, from, here };
}
