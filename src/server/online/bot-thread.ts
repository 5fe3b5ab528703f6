import { LRUCache } from 'lru-cache';
import { chooseMove } from '../../bots/bots.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { Move } from '../../core/ruleset.ts';
import type { Question } from '../../online/house.ts';
import { compileGame } from '../../sheets/compile.ts';

const MOST_COMPILED = 16;

export interface BotTask extends Question {
  readonly hash: string;
  readonly mode: string;
  /** The game's source as JSON, which is quicker to pass to a thread than its rows. */
  readonly sheets: string;
}

const games = new LRUCache<string, Game>({ max: MOST_COMPILED });

export default function think({ hash, mode, sheets, bot, seat, view, seed }: BotTask): Move {
  const game = games.get(hash) ?? compileGame(JSON.parse(sheets));
  games.set(hash, game);
  return chooseMove(modeOf(game, mode).ruleset, bot, seat, view, seed);
}
