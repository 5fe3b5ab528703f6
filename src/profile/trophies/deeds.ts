/** Progress towards deeds. It has counters of its own, so neither a reset of statistics nor old history loses it. */
import { digest } from '../../core/replay.ts';
import { fold } from '../../core/words.ts';
import { entryOf, type Profile } from '../profile.ts';
import { earnsNothing, type MatchSummary } from '../summary.ts';
import { finishedIn } from '../tutorials.ts';
import { copiesOf, withTrophies } from './copies.ts';
import { type Collection, type Deed, type Range, SHARED } from './trophy.ts';

export interface Task {
  readonly collection: string;
  readonly number: number;
  readonly deed: Deed;
}

const AMOUNTS: Record<NonNullable<Deed['total']>, (match: MatchSummary) => number> = {
  cards_played: ({ played }) => played.length,
  rounds_won: ({ rounds }) => rounds.filter(({ result }) => result === 'won').length,
  turns: ({ turns }) => turns,
};

const THINGS: Record<NonNullable<Deed['different']>, (match: MatchSummary) => readonly string[]> = {
  game: ({ game }) => [game],
  mode: ({ game, mode }) => [`${game} ${mode}`],
  bot: ({ bot }) => [bot],
  card: ({ game, played }) => played.map((card) => `${game} ${card}`),
};

/** A deed may be reworded or given another goal, but one with a new condition starts again. */
function counterOf({ collection, number, deed }: Task): string {
  const { text: _text, count: _count, ...condition } = deed;
  const fields = Object.entries(condition).sort(([a], [b]) => (a < b ? -1 : 1));
  return `${collection} ${number} ${digest(JSON.stringify(fields)).slice(0, 8)}`;
}

function allows(names: readonly string[] | undefined, name: string): boolean {
  return names?.includes(fold(name)) ?? true;
}

function within(value: number, { min = -Infinity, max = Infinity }: Range = {}): boolean {
  return value >= min && value <= max;
}

function concerns({ collection, deed }: Task, { game, mode, bot }: MatchSummary): boolean {
  const inItsGame = collection === SHARED ? allows(deed.game, game) : collection === game;
  return inItsGame && deed.tutorial === undefined && allows(deed.mode, mode) && allows(deed.bot, bot);
}

function factOf({ facts }: MatchSummary, name: string): number {
  return entryOf(facts, fold(name)) ?? 0;
}

function meets({ result, margin, turns, facts = {}, played = [], deck = [] }: Deed, match: MatchSummary): boolean {
  const holds = (ids: readonly string[], wanted: readonly string[]): boolean =>
    wanted.every((card) => ids.some((id) => fold(id) === card));
  return (
    !earnsNothing(match) &&
    allows(result, match.result) &&
    within(match.lead, margin) &&
    within(match.turns, turns) &&
    Object.entries(facts).every(([name, range]) => within(factOf(match, name), range)) &&
    holds(match.played, played) &&
    holds(match.deck, deck)
  );
}

/** The deeds whose trophies the player has yet to earn. */
export function openTasks(profile: Profile, collections: readonly Collection[]): Task[] {
  return collections.flatMap(({ id, trophies }) =>
    trophies.flatMap(({ number, deed }) =>
      deed === undefined || copiesOf(profile, id, number) > 0 ? [] : { collection: id, number, deed },
    ),
  );
}

export function countDeeds(profile: Profile, match: MatchSummary, collections: readonly Collection[]): Profile {
  const deeds = { ...profile.trophies.deeds };
  for (const task of openTasks(profile, collections).filter((open) => concerns(open, match))) {
    const { deed } = task;
    const counter = counterOf(task);
    const add = (amount: number): void => {
      deeds[counter] = (deeds[counter] ?? 0) + amount;
    };
    if (!meets(deed, match)) {
      if (deed.in_a_row) delete deeds[counter];
    } else if (deed.sum !== undefined) add(factOf(match, deed.sum));
    else if (deed.different === undefined) add(deed.total === undefined ? 1 : AMOUNTS[deed.total](match));
    else {
      for (const thing of THINGS[deed.different](match)) {
        add(`${counter} ${thing}` in deeds ? 0 : 1);
        deeds[`${counter} ${thing}`] = 1;
      }
    }
  }
  return withTrophies(profile, { deeds });
}

/** From 0 to the deed's `count`. */
export function progressOf(profile: Profile, task: Task): number {
  const { trophies, tutorialsDone } = profile;
  const { tutorial, count } = task.deed;
  if (tutorial === undefined) return Math.min(count, trophies.deeds[counterOf(task)] ?? 0);
  const finished = task.collection === SHARED ? tutorialsDone : finishedIn(profile, task.collection);
  const done = new Set(finished.filter((id) => tutorial.includes('any') || allows(tutorial, id)));
  return Math.min(count, done.size);
}
