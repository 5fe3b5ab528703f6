import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { resultFor } from '../core/ruleset.ts';
import { Match } from '../match/match.ts';
import { afterStep, beginTutorial, LEARNER, movesAllowed } from './script.ts';
import type { Tutorial } from './tutorial.ts';

const MOST_ROUTES = 100;

/** Plays every route through a tutorial. Says where and why one fails; undefined if each ends in the player's win. */
export function faultOf(base: Game, tutorial: Tutorial): string | undefined {
  let place = 'the deal';
  try {
    const match = beginTutorial(base, tutorial);
    const { game } = match;
    let routes = [match.replay()];
    for (const [at, step] of tutorial.steps.entries()) {
      place = `step ${at + 1}`;
      const ways = routes.flatMap((replay) => {
        const moves = step.play.length === 0 ? [undefined] : movesAllowed(game, replay, step);
        return moves.map((move) => ({ replay, move }));
      });
      if (ways.length > MOST_ROUTES) return `${place}: over ${MOST_ROUTES} routes lead here. Let fewer moves through.`;
      routes = ways.map(({ replay, move }) => afterStep(game, replay, step, move));
    }
    const outcomes = routes.map((replay) => Match.resume(game, replay).outcome);
    const won = outcomes.every((outcome) => outcome && resultFor(outcome, LEARNER) === 'won');
    return won ? undefined : 'the end: the player has not won the match.';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${place}: ${error.message}`;
  }
}
