import { InputError } from '../core/errors.ts';
import { makeRng, pick, type Rng, type Seed } from '../core/rng.ts';
import type { Move, Policy, Ruleset, Seat } from '../core/ruleset.ts';
import { capitalise, fold, unknown } from '../core/words.ts';

import { searchMove } from './search.ts';

/** Weakest first. */
export const BOT_NAMES = ['random', 'easy', 'medium', 'hard', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function parseBotName(typed: string): BotName {
  const name = BOT_NAMES.find((known) => known === fold(typed));
  if (name === undefined) throw new InputError(capitalise(unknown('bot', typed, BOT_NAMES)));
  return name;
}

function random(_sight: unknown, moves: readonly Move[], rng: Rng): Move {
  return pick(rng, moves);
}

/** A bot in one seat of one state: its way of playing, and the window that it plays through. */
export interface SeatedBot {
  readonly policy: Policy<unknown>;
  readonly sight: unknown;
}

export function seatBot(ruleset: Ruleset, name: BotName, state: unknown, seat: Seat): SeatedBot {
  if (name === 'expert') {
    return {
      policy: (_sight, moves, rng) => searchMove(ruleset, seat, ruleset.view(state, seat), moves, rng),
      sight: undefined,
    };
  }
  return { policy: name === 'random' ? random : ruleset.policies[name], sight: ruleset.sight(state, seat) };
}

/** A bot's move in a live match, from its seat's view alone. The same view and seed give the same move. */
export function chooseMove(rules: Ruleset, name: BotName, seat: Seat, view: unknown, seed: Seed): Move {
  const ruleset = rules.seenIn?.(view) ?? rules;
  const rng = makeRng(seed);
  const guess = ruleset.sample(view, rng);
  const { policy, sight } = seatBot(ruleset, name, guess, seat);
  return policy(sight, ruleset.moves(guess, seat), rng);
}
