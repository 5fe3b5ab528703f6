import type { BotName } from '../bots/bots.ts';
import type { Seed } from '../core/rng.ts';
import type { CardIndex } from '../core/ruleset.ts';
import { inBatches } from './batches.ts';
import { Gains } from './gains.ts';
import type { Pool } from './pool.ts';
import type { Span } from './trials.ts';

/** A card being measured. */
export interface Subject {
  readonly card: CardIndex;
  readonly seed: Seed;
  readonly gains: Gains;
}

/** A subject, and how many more pairs it is to play. */
export type Share<Of extends Subject = Subject> = readonly [subject: Of, pairs: number];

/** Where a round is played, and by whom. */
export interface Venue {
  readonly pool: Pool;
  readonly mode: string;
  readonly bot: BotName;
  readonly signal?: AbortSignal;
  /** Told of each batch's matches. */
  readonly onPlayed: (games: number) => void;
}

/** The streams follow the card's id, so two versions of a game give it the same ones. */
export function subjectOf(card: CardIndex, id: string, seed: Seed): Subject {
  return { card, seed: `${seed} card ${id}`, gains: new Gains() };
}

export async function playSpans({ pool, mode, bot, onPlayed }: Venue, spans: readonly Span[]): Promise<number[][]> {
  const gains = await pool.run({ job: 'trials', mode, order: { bot, spans } });
  onPlayed(2 * spans.reduce((sum, { count }) => sum + count, 0));
  return gains;
}

/**
 * Plays each subject's next pairs and adds them to its gains. A message names only the cards of its own batch.
 * `play` stands in for `playSpans`, and is told whose each span is.
 */
export async function playRound<Of extends Subject>(
  venue: Venue,
  shares: readonly Share<Of>[],
  play: (spans: readonly Span[], owners: readonly Of[]) => Promise<number[][]> = (spans) => playSpans(venue, spans),
): Promise<void> {
  const queue = shares.flatMap(([subject, left]) => (left > 0 ? [{ subject, left, next: subject.gains.pairs }] : []));
  let at = 0;
  await inBatches(
    venue.pool,
    { first: 0, count: queue.reduce((sum, { left }) => sum + left, 0) },
    async (batch) => {
      const [spans, owners]: [Span[], Of[]] = [[], []];
      for (let wanted = batch.count; wanted > 0; ) {
        const entry = queue[at];
        const count = Math.min(wanted, entry.left);
        spans.push({ card: entry.subject.card, seed: entry.subject.seed, first: entry.next, count });
        owners.push(entry.subject);
        entry.next += count;
        entry.left -= count;
        wanted -= count;
        if (entry.left === 0) at++;
      }
      for (const [place, gains] of (await play(spans, owners)).entries()) owners[place].gains.add(gains);
    },
    venue.signal,
  );
}
