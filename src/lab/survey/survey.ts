import type { Game } from '../../core/game.ts';
import { withTeams } from '../../core/setup.ts';
import { withPool } from '../pool/pool.ts';
import { type Survey, type SurveyOptions, surveyOn } from './surveyor.ts';

/** Describes how a game plays as a whole, where `balance` measures its cards one by one. */
export async function survey(whole: Game, options: SurveyOptions = {}): Promise<Survey> {
  const game = withTeams(whole, options.teams);
  return withPool(game, options, (pool) => surveyOn(pool, game, options));
}
