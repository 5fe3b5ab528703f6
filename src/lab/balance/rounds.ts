import type { BotName } from '../../bots/bots.ts';
import type { Seed } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import { inBatches } from '../pool/batches.ts';
import type { Pool } from '../pool/pool.ts';
import { Gains } from './gains.ts';
import type { Span } from './trials.ts';

/** A card being measured. */
export interface Subject {
  readonly card: CardIndex;
  readonly seed: Seed;
  readonly gains: Gains;
}

/** A subject, and how many more pairs it is to play. */
export type Share = readonly [subject: Subject, pairs: number];

/** Where a round is played, and by whom. */
export interface Venue {
  readonly pool: Pool;
  readonly mode: string;
  readonly bot: BotName;
  readonly signal?: AbortSignal;
  /** Told of each batch's matches. */
  readonly onPlayed: (games: number) => void;
}

/** The most cards that are tried on the same deals. More would save little, and make one deal a long task. */
export const TABLE = 25;

/** Subjects that share deals, and so most of the matches that are played without a card. */
export function sharingDeals(
  cards: readonly CardIndex[],
  seed: Seed,
  kinOf: (card: CardIndex) => string = () => '',
): Subject[] {
  const seeds = new Map<CardIndex, Seed>();
  for (const [name, kin] of groupBy(cards, kinOf)) {
    const tables = Math.ceil(kin.length / TABLE);
    for (const [at, card] of kin.entries()) seeds.set(card, `${seed} ${name}table ${at % tables}`);
  }
  return cards.map((card) => ({ card, seed: seeds.get(card) as Seed, gains: new Gains() }));
}

/** Subjects with deals of their own, so that every pair takes exactly two matches. */
export function ownDeals(cards: readonly CardIndex[], seed: Seed, idOf: (card: CardIndex) => string): Subject[] {
  return cards.map((card) => ({ card, seed: `${seed} card ${idOf(card)}`, gains: new Gains() }));
}

export async function playSpans({ pool, mode, bot, onPlayed }: Venue, spans: readonly Span[]): Promise<number[][]> {
  const { gains, games } = await pool.run({ job: 'trials', mode, order: { bot, spans } });
  onPlayed(games);
  return gains;
}

/**
 * Plays each subject's next pairs and adds them to its gains. Batches are cut between deals, never within one, so
 * that the count of matches does not depend on the cuts. `play` stands in for `playSpans`.
 */
export async function playRound(
  venue: Venue,
  shares: readonly Share[],
  play: (spans: readonly Span[]) => Promise<number[][]> = (spans) => playSpans(venue, spans),
): Promise<void> {
  const wanted = shares.flatMap(([subject, pairs]) =>
    pairs > 0 ? [{ subject, from: subject.gains.pairs, to: subject.gains.pairs + pairs }] : [],
  );
  const tables = [...groupBy(wanted, ({ subject }) => subject.seed).values()].map((entries) => ({
    entries,
    next: Math.min(...entries.map(({ from }) => from)),
    end: Math.max(...entries.map(({ to }) => to)),
  }));
  let at = 0;
  await inBatches(
    venue.pool,
    { first: 0, count: tables.reduce((sum, { next, end }) => sum + end - next, 0) },
    async (batch) => {
      const [spans, owners]: [Span[], Subject[]] = [[], []];
      for (let deals = batch.count; deals > 0; ) {
        const table = tables[at];
        const stop = Math.min(table.next + deals, table.end);
        for (const { subject, from, to } of table.entries) {
          const first = Math.max(from, table.next);
          const count = Math.min(to, stop) - first;
          if (count <= 0) continue;
          spans.push({ card: subject.card, seed: subject.seed, first, count });
          owners.push(subject);
        }
        deals -= stop - table.next;
        table.next = stop;
        if (stop === table.end) at++;
      }
      for (const [place, gains] of (await play(spans)).entries()) owners[place].gains.add(gains);
    },
    venue.signal,
  );
}
