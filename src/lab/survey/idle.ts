import type { Game } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import type { Observation } from './observe.ts';

/** An ability that works in one match of twenty is missed in this many about once in 30,000 surveys. */
const FEWEST_CHANCES = 200;

export interface IdleAbility {
  readonly id: string;
  readonly cards: readonly CardIndex[];
  /** Its cards never came into play; or it never started (a passive: never applied); or it started, to no effect. */
  readonly reason: 'unplayed' | 'unstarted' | 'fruitless';
  /** The matches in which one of its cards was in play; if `unplayed`, in which one was dealt. */
  readonly chances: number;
}

export interface Abilities {
  /** How many were seen to do something. */
  readonly working: number;
  readonly idle: readonly IdleAbility[];
  /** The rest: they did nothing, but had too few chances to be blamed. */
  readonly unproven: readonly IdleAbility[];
}

/** Judges, from logged matches, the abilities of the pool's cards and of any token that came into play. */
export function abilitiesOf(game: Game, pool: readonly CardIndex[], matches: readonly Observation[]): Abilities {
  const heard = matches.flatMap(({ activity, hands }) => (activity ? { ...activity, dealt: hands.flat() } : []));
  const started = new Set(heard.flatMap((match) => match.started));
  const effective = new Set(heard.flatMap((match) => match.effective));
  const matchesWith = (where: 'inPlay' | 'dealt'): Map<string, string[]> =>
    groupBy(
      heard.flatMap((match) => [...new Set(match[where].flatMap((card) => game.cards[card].abilities))]),
      (id) => id,
    );
  const [inPlay, dealt] = [matchesWith('inPlay'), matchesWith('dealt')];
  const cards = [...new Set([...pool, ...heard.flatMap((match) => match.inPlay)])].sort((a, b) => a - b);
  const holders = groupBy(
    cards.flatMap((card) => [...new Set(game.cards[card].abilities)].map((id) => ({ id, card }))),
    ({ id }) => id,
  );
  const silent = [...holders]
    .filter(([id]) => !effective.has(id))
    .map(
      ([id, own]): IdleAbility => ({
        id,
        cards: own.map(({ card }) => card),
        reason: started.has(id) ? 'fruitless' : inPlay.has(id) ? 'unstarted' : 'unplayed',
        chances: (inPlay.get(id) ?? dealt.get(id))?.length ?? 0,
      }),
    );
  return {
    working: holders.size - silent.length,
    idle: silent.filter(({ chances }) => chances >= FEWEST_CHANCES),
    unproven: silent.filter(({ chances }) => chances < FEWEST_CHANCES),
  };
}
