import { InputError } from '../core/errors.ts';
import { makeRng, pick, type Rng, type Seed } from '../core/rng.ts';
import type { Move, Policy, Ruleset, Seat } from '../core/ruleset.ts';
import { capitalise, fold, unknown } from '../core/words.ts';

/** Weakest first. */
export const BOT_NAMES = ['random', 'easy', 'medium', 'hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function parseBotName(typed: string): BotName {
  const name = BOT_NAMES.find((known) => known === fold(typed));
  if (name === undefined) throw new InputError(capitalise(unknown('bot', typed, BOT_NAMES)));
  return name;
}

function random(_sight: unknown, moves: readonly Move[], rng: Rng): Move {
  return pick(rng, moves);
}

export function policyOf(ruleset: Ruleset, name: BotName): Policy<unknown> {
  return name === 'random' ? random : ruleset.policies[name];
}

/** A bot's move in a live match, from its seat's view alone. The same view and seed give the same move. */
export function chooseMove(ruleset: Ruleset, name: BotName, seat: Seat, view: unknown, seed: Seed): Move {
  const rng = makeRng(seed);
  const guess = ruleset.sample(view, rng);
  return policyOf(ruleset, name)(ruleset.sight(guess, seat), ruleset.moves(guess, seat), rng);
}
