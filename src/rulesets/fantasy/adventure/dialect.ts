import type { Circumstance, Dialect } from '../../../abilities/dialect.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import type { Stat } from '../../../core/game.ts';
import type { Environment } from '../content.ts';

/** Places in a table's `marks`: the environment, and then the stat that each seat has named. */
export const ENVIRONMENT_MARK = 0;
export const NAMED_MARK = 1;

/** The words that this ruleset honours. A card is on the board only for the round in which it is played. */
export const FANTASY_WORDS = {
  moments: ['played', 'wins round', 'loses round', 'turn end', 'passive'],
  effects: ['buff', 'set stats', 'gain'],
  locations: [
    'my board',
    'enemy board',
    'all boards',
    'my hand',
    'enemy hand',
    'my deck',
    'enemy deck',
    'me',
    'enemy',
    'all players',
  ],
  keywords: [],
  // Each side has one card on the board, and a round is sealed before anything happens.
  lacks: ['friend', 'adjacent', 'ahead', 'behind', 'chosen', 'required'],
};

/** What a condition can compare with a word, with an example and its meaning. */
export const CIRCUMSTANCES = {
  environment: ['environment = fire', "The round's environment, by its id"],
  named: ['named = strength', "The stat that the card's owner named"],
  enemy_named: ['enemy_named = speed', 'The stat that the opponent named'],
} as const;

export function fantasyDialect(stats: readonly Stat[], environments: readonly Environment[]): Dialect {
  const named = (who: string, seatOf: (scope: Scope) => number): Circumstance => ({
    words: stats.map(({ id }) => id),
    read: (scope) => scope.table.marks[NAMED_MARK + seatOf(scope)],
    say: (stat, so) => `${who} ${so ? 'named' : 'did not name'} ${stats[stat].name}`,
  });
  const environment: Circumstance = {
    words: environments.map(({ id }) => id),
    read: (scope) => scope.table.marks[ENVIRONMENT_MARK],
    say: (at, so) => `the environment is ${so ? '' : 'not '}${environments[at].name}`,
  };
  return {
    ...FANTASY_WORDS,
    ruleset: 'fantasy',
    stats,
    combat: false,
    resource: 'points',
    boardLimit: 1,
    handLimit: Number.POSITIVE_INFINITY,
    noun: 'card',
    deckNoun: 'queue',
    turnNoun: 'round',
    circumstances: new Map<keyof typeof CIRCUMSTANCES, Circumstance>([
      ['environment', environment],
      ['named', named('you', ({ seat }) => seat)],
      ['enemy_named', named('your opponent', ({ seat }) => 1 - seat)],
    ]),
  };
}
