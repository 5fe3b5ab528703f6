import { tribesOf } from '../../abilities/reading/library.ts';
import type { Game } from '../../core/game.ts';
import type { Ruleset, Seat } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import { capitalise } from '../../core/words.ts';
import type { Observation } from './observe.ts';
import { type Rate, rateAmong } from './rate.ts';

const MOST_SIDES = 12;
const FEWEST_MATCHES = 100;

export interface Side {
  readonly name: string;
  /** Against all other sides, from either seat. */
  readonly overall: Rate;
  /** By side; null against itself. */
  readonly against: readonly (Rate | null)[];
}

export interface Matchups {
  /** A seat's tribe is the one that it was dealt most different cards of; in a game for one, that it ended with most of. */
  readonly kind: 'deck' | 'tribe';
  /** Best first. Empty unless two or more met often enough. */
  readonly sides: readonly Side[];
  /** Sides that met too seldom, or that are nearer to even than all those listed. */
  readonly omitted: number;
}

interface Meeting {
  readonly name: string;
  /** Absent in a game for one. */
  readonly foe?: string;
  readonly score: number;
}

/** The word that is listed most often; on a tie the first, which a shuffled deal makes a fair pick. */
function commonest(words: readonly string[]): string | undefined {
  const [most] = [...groupBy(words, (word) => word).values()].sort((a, b) => b.length - a.length);
  return most?.[0];
}

export function matchupsOf(game: Game, { presets = [], seats }: Ruleset, matches: readonly Observation[]): Matchups {
  const kind = presets.length > 1 ? 'deck' : 'tribe';
  const tribes = game.cards.map(({ tribe }) => tribesOf(tribe).map(capitalise));
  const sideOf = (match: Observation, seat: Seat): string | undefined =>
    kind === 'deck'
      ? presets[match.presets[seat]].name
      : commonest((match.built ?? match.hands[seat]).flatMap((card) => tribes[card]));
  const teams = game.seating?.teams ?? Array.from({ length: seats }, (_, seat) => seat);
  const rivals = teams.flatMap((team, one) =>
    teams.flatMap((other, at) => (at > one && other !== team ? [[one, at]] : [])),
  );
  // One pair of enemies stands for each match, so that no match is counted twice. If neither wins, they are level.
  const meetings = matches.flatMap((match): Meeting[] => {
    if (rivals.length === 0) return [sideOf(match, 0) ?? []].flat().map((name) => ({ name, score: match.scores[0] }));
    const pair = rivals[match.match % rivals.length];
    const [names, scores] = [pair.map((seat) => sideOf(match, seat)), pair.map((seat) => match.scores[seat])];
    if (names[0] === undefined || names[1] === undefined || names[0] === names[1]) return [];
    return scores.map((own, at) => ({
      name: names[at] as string,
      foe: names[1 - at],
      score: (1 + own - scores[1 - at]) / 2,
    }));
  });
  const all = [...groupBy(meetings, ({ name }) => name)].map(([name, own]) => ({
    name,
    own,
    overall: rateAmong(own, ({ score }) => score),
  }));
  const shown = all
    .filter(({ own }) => own.length >= FEWEST_MATCHES)
    .sort((a, b) => Math.abs(b.overall.value - 0.5) - Math.abs(a.overall.value - 0.5))
    .slice(0, MOST_SIDES)
    .sort((a, b) => b.overall.value - a.overall.value);
  const sides = (shown.length < 2 ? [] : shown).map(({ name, own, overall }): Side => {
    const byFoe = groupBy(own, ({ foe }) => foe);
    const against = shown.map((other) =>
      other.name === name ? null : rateAmong(byFoe.get(other.name) ?? [], ({ score }) => score),
    );
    return { name, overall, against };
  });
  return { kind, sides, omitted: all.length - sides.length };
}
