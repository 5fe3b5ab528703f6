import { keywordWords } from '../src/abilities/keywords.ts';
import { DOUBLED } from '../src/abilities/play/unit.ts';
import { makeRng, pick } from '../src/core/rng.ts';
import { loadGame } from '../src/index.ts';
import type { WrittenFight } from '../src/lab/odds/read.ts';
import { runnerFor } from '../src/lab/runner.ts';
import { FIGHT } from '../src/rulesets/pantheon/moves.ts';
import type { PantheonState } from '../src/rulesets/pantheon/state.ts';
import type { Forces } from '../src/rulesets/pantheon/view.ts';
import { SEED } from './measure.ts';

const ARMY = 7;
const LATE_TIER = 4;

/**
 * Full boards of Pantheon's cards from the upper tiers, each with an ability. A side keeps to one mythology, so that
 * its cards set each other off, and has two merged cards and three relics.
 */
export async function crowdedFights(count: number): Promise<WrittenFight[]> {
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

/** The hard bot's army and the last boss, as they first meet, from each of the first runs that get so far. */
export async function lastFights(count: number): Promise<WrittenFight[]> {
  const { cards, modes } = await loadGame('pantheon');
  const [{ ruleset }] = modes;
  const written = ({ board, aside }: Forces): WrittenFight['a'] => [
    ...board.map(({ card, attack, defense, keywords, flags }) => ({
      card: cards[card].id,
      attack,
      health: defense,
      keywords: keywordWords(keywords),
      merged: (flags & DOUBLED) !== 0,
    })),
    ...aside.map(({ card }) => cards[card].id),
  ];
  const runner = runnerFor(ruleset, ['hard'], SEED);
  const state = runner.state as PantheonState;
  const fights: WrittenFight[] = [];
  for (let run = 0; fights.length < count; run++) {
    for (runner.deal(run); state.outcome === undefined; ) {
      const move = runner.choose(0);
      if (move === FIGHT && state.path.length === state.route.length && state.table.choice === undefined) {
        fights.push({ a: written(state.table.sides[0]), b: written(state.enemy) });
        break;
      }
      ruleset.apply(state, 0, move);
    }
  }
  return fights;
}
