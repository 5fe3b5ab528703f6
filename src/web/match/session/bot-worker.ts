import { expose } from 'comlink';
import { type BotName, chooseMove } from '../../../bots/bots.ts';
import { modeOf } from '../../../core/game.ts';
import type { Seed } from '../../../core/rng.ts';
import type { Move, Ruleset, Seat } from '../../../core/ruleset.ts';
import type { GameSource } from '../../../core/source.ts';
import { compileGame } from '../../../sheets/compile.ts';

let ruleset: Ruleset;

/** It is never told the deal: only the sheets, and each bot's own view. */
const thinker = {
  learn(source: GameSource, mode: string): void {
    ruleset = modeOf(compileGame(source), mode).ruleset;
  },
  choose(name: BotName, seat: Seat, view: unknown, seed: Seed): Move {
    return chooseMove(ruleset, name, seat, view, seed);
  },
};

export type Thinker = typeof thinker;

expose(thinker);
