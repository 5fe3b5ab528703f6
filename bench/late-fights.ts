import { makeRng, pick } from '../src/core/rng.ts';
import { loadGame, type WrittenFight } from '../src/index.ts';
import { SEED } from './measure.ts';

const ARMY = 7;
const LATE_TIER = 4;

/**
 * Full boards of Pantheon's cards from the upper tiers, each with an ability. A side keeps to one mythology, so that
 * its cards set each other off, and has two merged cards and three relics.
 */
export async function lateFights(count: number): Promise<WrittenFight[]> {
  const { cards } = await loadGame('pantheon');
  const rng = makeRng(SEED);
  const late = cards.filter(
    ({ look, copies, abilities }) =>
      look?.kind === 'unit' && (look.tier ?? 0) >= LATE_TIER && copies > 0 && abilities.length > 0,
  );
  const fighters = late.filter(({ stats }) => stats.defense > 0);
  const relics = cards.filter(({ look, copies }) => look?.kind === 'relic' && copies > 0);
  function side(): WrittenFight['a'] {
    const { tribe } = pick(rng, fighters);
    const kin = fighters.filter((card) => card.tribe === tribe);
    const units = Array.from({ length: ARMY }, (_, at) => ({ card: pick(rng, kin).id, merged: at % 3 === 1 }));
    return [...units, ...Array.from({ length: 3 }, () => pick(rng, relics).id)];
  }
  return Array.from({ length: count }, () => ({ a: side(), b: side() }));
}
