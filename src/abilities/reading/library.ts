import { fold, intern, quote, unknown } from '../../core/words.ts';
import type { CompiledCard } from '../ability.ts';
import type { PrintedCard } from '../dialect.ts';
import type { Library } from '../expressions/terms.ts';

/** Comparisons to spend on suggestions, so that a sheet full of faults is still checked in linear time. */
const SUGGESTION_BUDGET = 2_000_000;

/** The tribes that a card's `tribe` cell lists. */
export function tribesOf(tribe: string): string[] {
  return tribe
    .split(/[|;]/)
    .map(fold)
    .filter((word) => word !== '');
}

export function wordsOf({
  tribe,
  type,
  rarity,
  set,
  name,
  title,
  id,
  particulars,
}: PrintedCard): CompiledCard['words'] {
  return {
    tribe: tribesOf(tribe).map(intern),
    type: [type],
    rarity: [rarity],
    set: set === '' ? [] : [fold(set)],
    name: [fold(name), fold(title)],
    id: [id],
    faction: [],
    ...particulars?.words,
  };
}

export function makeLibrary(cards: readonly PrintedCard[]): Library {
  const all = cards.map(wordsOf);
  const gather = (property: keyof Library['words']): Set<string> => new Set(all.flatMap((words) => words[property]));
  let budget = SUGGESTION_BUDGET;
  return {
    cards,
    byId: new Map(cards.map(({ id }, card) => [id, card])),
    words: { tribe: gather('tribe'), set: gather('set'), name: gather('name'), id: gather('id') },
    unknown(kind, typed, known) {
      if (budget <= 0) return `unknown ${kind} ${quote(typed)}.`;
      const words = [...known];
      budget -= words.length;
      return words.length === 0 ? `unknown ${kind} ${quote(typed)}. The game has none.` : unknown(kind, typed, words);
    },
  };
}
