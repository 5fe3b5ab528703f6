import type { Locator, Page } from '@playwright/test';
import { chooseMove } from '../../src/bots/bots.ts';
import type { Game } from '../../src/core/game.ts';
import { Match } from '../../src/match/match.ts';
import { PERSON } from '../../src/match/retrace.ts';
import { type Action, actionOf } from '../../src/rulesets/pantheon/moves.ts';
import type { PantheonView } from '../../src/rulesets/pantheon/view.ts';

export function cardsIn(page: Page, row: 'enemy' | 'army' | 'hand' | 'shop'): Locator {
  return page.locator(`[data-row=${row}] .piece`);
}

export interface Run {
  readonly match: Match<PantheonView>;
  /** Each move, and the view in which it was made. */
  readonly steps: readonly { readonly view: PantheonView; readonly action: Action }[];
}

/** In the bundled game, its run is short and has every kind of move. */
const FIRST_SEED = 57;

/** The first run, from that seed up, that the hard bot wins. */
export function winningRun(game: Game): Run {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 100; seed++) {
    const match = new Match<PantheonView>(game, { setup: {}, seed: String(seed), players: [PERSON] });
    const steps = [];
    while (match.outcome === undefined) {
      const view = match.view(0);
      const move = chooseMove(match.ruleset, 'hard', 0, view, match.botSeed(0));
      steps.push({ view, action: actionOf(move) });
      match.play(0, move);
    }
    if (match.outcome.winners === 1) return { match, steps };
  }
  throw new Error('The hard bot won none of 100 runs.');
}
