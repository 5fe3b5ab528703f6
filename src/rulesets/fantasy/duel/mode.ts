/** The three modes that are duels: their settings, and their rules. */
import type { Catalogue } from '../../../abilities/ability.ts';
import type { Mode } from '../../../core/game.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { capitalise, counted } from '../../../core/words.ts';
import type { FantasyFacts } from '../content.ts';
import { Duel } from './duel.ts';
import { type DuelTerms, LARGEST_DECK, LARGEST_HAND } from './state.ts';

export const DUEL_MODES = ['classic', 'quick', 'adventure'] as const;
type DuelModeId = (typeof DUEL_MODES)[number];

export interface DuelSettings {
  readonly deckSize: number;
  readonly handSize: number;
  readonly rounds: Readonly<Record<DuelModeId, number>>;
  readonly environmentLasts: number;
}

/** `largestPool` is the most cards that any of the modes has. */
export function readDuelSettings(book: Book, largestPool: number): DuelSettings {
  const deckSize = book.count('deck size', Math.max(1, Math.min(6, largestPool)), 1, LARGEST_DECK);
  return {
    deckSize,
    handSize: book.count('hand size', Math.ceil(Math.min(6, deckSize) / 2), 1, Math.min(deckSize, LARGEST_HAND)),
    rounds: {
      classic: book.count('rounds', 13, 1, 1000),
      quick: book.count('quick rounds', 7, 1, 1000),
      adventure: book.count('adventure rounds', 15, 1, 1000),
    },
    environmentLasts: book.count('environment lasts', 3, 1, 1000),
  };
}

export const hasAbilities = ({ cards }: Catalogue, pool: readonly CardIndex[]): boolean =>
  pool.some((card) => cards[card].bindings.length > 0);

/** An ability that gives or costs points could overturn any lead, so that no result is settled early. */
const movesPoints = ({ cards }: Catalogue, pool: readonly CardIndex[]): boolean =>
  pool.some((card) => cards[card].bindings.some(({ ability }) => ability.aim.players || ability.modifiers.cost > 0));

function summaryOf(id: DuelModeId, count: number, abilities: boolean): string {
  const rounds = counted(count, 'round');
  return {
    classic: `${rounds} in one environment. The higher number scores.`,
    quick: `Up to ${rounds}, and over as soon as the winner is certain.`,
    adventure: `${rounds} across a changing world. Both named stats count on both cards${abilities ? ', and cards have abilities' : ''}.`,
  }[id];
}

export function duelMode(
  id: DuelModeId,
  facts: FantasyFacts,
  catalogue: Catalogue,
  settings: DuelSettings,
  { pool, environments }: Pick<DuelTerms, 'pool' | 'environments'>,
): Mode {
  const { deckSize, handSize } = settings;
  const rounds = settings.rounds[id];
  const crossed = id === 'adventure';
  const endsEarly = id === 'quick' && !movesPoints(catalogue, pool);
  const environmentLasts = crossed && environments.length > 1 ? settings.environmentLasts : rounds;
  const terms = { pool, environments, deckSize, handSize, rounds, endsEarly, crossed, environmentLasts };
  const abilities = hasAbilities(catalogue, pool);
  const ruleset = new Duel(facts, terms, crossed || abilities ? catalogue : undefined);
  return { id, name: capitalise(id), summary: summaryOf(id, rounds, abilities), ruleset };
}
