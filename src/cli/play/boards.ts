import type { Game } from '../../core/game.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Duel } from '../../rulesets/fantasy/duel.ts';
import { type Board, listBoard } from './board.ts';
import { duelBoard } from './duel-board.ts';

/** One line for each ruleset that has a board of its own. */
export function boardFor(_game: Game, ruleset: Ruleset): Board {
  if (ruleset instanceof Duel) return duelBoard(ruleset);
  return listBoard(ruleset);
}
