/** What a run is before its first move. */
import { blankTable, resetTable } from '../../../abilities/play/table.ts';
import { copyRng, forkRng, pick, type Rng, shuffle } from '../../../core/rng.ts';
import type { Trial } from '../../../core/ruleset.ts';
import { belongsTo } from '../content.ts';
import type { Pantheon } from '../pantheon.ts';
import { AT_HOME, MYTHOLOGIES, NO_ENEMY, type PantheonState, ROUTING } from '../state.ts';

/** A card on trial has its mythology in the run, whether or not the run is given the card. */
function drawMythologies({ content }: Pantheon, rng: Rng, trial: Trial | undefined): number {
  const bits = content.mythologies.map((_, at) => 1 << at);
  const drawn = shuffle(rng, bits).slice(0, content.terms.mythologies);
  const union = (): number => drawn.reduce((all, bit) => all | bit, 0);
  const listing = trial && content.listings[trial.card];
  if (listing !== undefined && !belongsTo(listing, union())) drawn[0] = listing.mythologies & -listing.mythologies;
  return union();
}

/** The card on trial, or one that might have come in its place: any card of its tier, or any relic open by then. */
function giftFor({ content, stocks }: Pantheon, trial: Trial, mythologies: number, rng: Rng): PantheonState['gift'] {
  const { relic, tier } = content.listings[trial.card];
  const stock = stocks.of(mythologies);
  const others = (
    relic ? stock.relics.filter((card) => content.listings[card].tier <= tier) : stock.tiers[tier]
  ).filter((card) => card !== trial.card);
  if (trial.holds) return { card: trial.card, tier };
  return others.length === 0 ? undefined : { card: pick(rng, others), tier };
}

/** The player stands before the first row, with no cards. `seed` is not advanced. */
export function openRun(game: Pantheon, seed: Rng, trial?: Trial, reuse?: PantheonState): PantheonState {
  const { lives } = game.level;
  const rng = copyRng(seed);
  const table =
    reuse === undefined ? blankTable([0, 1], lives, forkRng(rng)) : resetTable(reuse.table, lives, forkRng(rng));
  const mythologies = drawMythologies(game, rng, trial);
  table.marks = [];
  table.marks[MYTHOLOGIES] = mythologies;
  table.marks[AT_HOME] = 1;
  table.sides[0].player.cost = 1;
  const state: PantheonState = {
    table,
    dice: forkRng(rng),
    route: game.surveyor.draw(rng),
    enemy: NO_ENEMY,
    path: [],
    results: [],
    step: ROUTING,
    actions: 0,
    rolls: 0,
    offers: 0,
    raisePrice: game.content.terms.tierPrices[0],
    frozen: false,
    unspent: 0,
    offer: undefined,
    gift: trial && giftFor(game, trial, mythologies, rng),
    outcome: undefined,
  };
  return reuse === undefined ? state : Object.assign(reuse, state);
}
