import type { Game } from '../../core/game.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Armada } from '../../rulesets/armada/armada.ts';
import { Duel } from '../../rulesets/fantasy/duel/duel.ts';
import { Trumps } from '../../rulesets/fantasy/trumps/trumps.ts';
import { Pantheon } from '../../rulesets/pantheon/pantheon.ts';
import { Skirmish } from '../../rulesets/skirmish/skirmish.ts';
import { armadaBoard } from './armada/board.ts';
import { type Board, listBoard } from './board.ts';
import { duelBoard } from './fantasy/duel-board.ts';
import { trumpsBoard } from './fantasy/trumps-board.ts';
import { pantheonBoard } from './pantheon/board.ts';
import { skirmishBoard } from './skirmish/board.ts';

/** One line for each ruleset that has a board of its own. */
export function boardFor(game: Game, ruleset: Ruleset): Board {
  if (ruleset instanceof Armada) return armadaBoard(ruleset);
  if (ruleset instanceof Duel) return duelBoard(ruleset);
  if (ruleset instanceof Pantheon) return pantheonBoard(game, ruleset);
  if (ruleset instanceof Skirmish) return skirmishBoard(ruleset);
  if (ruleset instanceof Trumps) return trumpsBoard(ruleset);
  return listBoard(ruleset);
}
