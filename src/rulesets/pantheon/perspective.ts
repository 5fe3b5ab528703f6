/** From a run to what is seen of it, and back. */

import { TableSampler } from '../../abilities/perspective/sample.ts';
import { TableViewer, type UnitView } from '../../abilities/perspective/view.ts';
import type { Table } from '../../abilities/play/table.ts';
import { NO_ID } from '../../abilities/play/unit.ts';
import { forkRng, type Rng } from '../../core/rng.ts';
import { sampleOutcome, viewOutcome } from '../common/outcome.ts';
import type { Content } from './content.ts';
import type { Pantheon } from './pantheon.ts';
import { isMerged } from './play/merging.ts';
import { goldOf, livesOf, MYTHOLOGIES, type PantheonState, RESTING, ROUTING, tierOf } from './state.ts';
import { topTier } from './terms.ts';
import type { PantheonView, Phase, PieceView } from './view.ts';

const pieces = (units: readonly UnitView[]): PieceView[] =>
  units.map((unit) => ({ ...unit, merged: isMerged(unit.record) }));

/** By seat. */
export function boardsOf({ catalogue }: Content, table: Table): PieceView[][] {
  const viewer = new TableViewer(catalogue, table, 0);
  return table.sides.map(({ board }) => pieces(board.map((unit) => viewer.unit(unit))));
}

function phaseOf({ outcome, step }: PantheonState, fighting: boolean): Phase {
  if (outcome !== undefined) return 'over';
  return fighting ? 'fight' : step === ROUTING ? 'route' : step === RESTING ? 'spoils' : 'shop';
}

/** The coming enemy, with the serials that the arena will give it. */
function viewEnemy({ table, enemy }: PantheonState, viewer: TableViewer): UnitView[] {
  const first = Math.max(0, ...table.sides[0].board.map(({ serial }) => serial)) + 1;
  return enemy.board.map((record, at) => viewer.unit({ ...record, id: NO_ID, killer: NO_ID, serial: first + at }));
}

/** `fight` is the table of a fight that is under way. */
export function viewRun({ content }: Pantheon, state: PantheonState, fight: Table | undefined): PantheonView {
  const { catalogue, terms, encounters, mythologies } = content;
  const { table, offer, outcome, step, actions, rolls, offers, unspent, enemy } = state;
  const viewer = new TableViewer(catalogue, table, 0);
  const home = viewer.view();
  const [ours, theirs] = fight === undefined ? home.sides : new TableViewer(catalogue, fight, 0).view().sides;
  const present = { ...state, table: fight ?? table };
  const raise = tierOf(state) < topTier(terms) ? state.raisePrice : null;
  return {
    phase: phaseOf(state, fight !== undefined),
    turn: table.turn,
    lives: livesOf(present),
    mostLives: present.table.sides[0].player.defense,
    gold: goldOf(present),
    tier: tierOf(state),
    prices: { card: terms.cardPrice, reroll: terms.rerollPrice, raise, sale: terms.salePrice },
    frozen: state.frozen,
    mythologies: mythologies.filter((_, at) => (table.marks[MYTHOLOGIES] >> at) & 1).map(({ id }) => id),
    army: pieces(ours.board),
    enemy: pieces(fight === undefined ? viewEnemy(state, viewer) : theirs.board),
    hand: pieces(ours.hand ?? []),
    shop: pieces(ours.shop),
    relics: ours.aside.map(({ card }) => card),
    enemyRelics: (enemy.aside ?? []).map(({ card }) => card),
    choice: home.choice && { card: home.choice.card, text: home.choice.text, options: home.choice.options },
    offer: offer ?? null,
    route: state.route.map((row) =>
      row.map(({ encounter, next }) => ({
        encounter,
        name: encounters[encounter].name,
        kind: encounters[encounter].kind,
        next,
      })),
    ),
    path: [...state.path],
    results: [...state.results],
    outcome: viewOutcome(outcome),
    record: { table: home, marks: [...table.marks], step, actions, rolls, offers, unspent, enemy },
  };
}

/** Only the dice are hidden, so only they are new. */
export function sampleRun({ content }: Pantheon, view: PantheonView, rng: Rng): PantheonState {
  const { record, outcome } = view;
  const { step, actions, rolls, offers, unspent, enemy } = record;
  const { table } = new TableSampler(content.catalogue, record.table, () => [], rng);
  table.marks = [...record.marks];
  return {
    table,
    dice: forkRng(rng),
    route: view.route,
    enemy,
    path: [...view.path],
    results: [...view.results],
    step,
    actions,
    rolls,
    offers,
    raisePrice: view.prices.raise ?? 0,
    frozen: view.frozen,
    unspent,
    offer: view.offer ?? undefined,
    gift: undefined,
    outcome: sampleOutcome(outcome, table),
  };
}
