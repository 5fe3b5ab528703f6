/** From a match to what one viewer sees of it, and back. */

import { TableSampler } from '../../abilities/perspective/sample.ts';
import { TableViewer } from '../../abilities/perspective/view.ts';
import type { Unit } from '../../abilities/play/unit.ts';
import { attacksLeft } from '../../abilities/play/usable.ts';
import { pick, type Rng } from '../../core/rng.ts';
import type { Seat, Viewer } from '../../core/ruleset.ts';
import { sampleOutcome, viewOutcome } from '../common/outcome.ts';
import { isAwake } from './play/options.ts';
import type { Skirmish } from './skirmish.ts';
import { DRAFTING, type Draft, type SkirmishState } from './state.ts';
import { manaOnTurn } from './terms.ts';
import type { DraftView, SkirmishView } from './view.ts';

const SEATS = [0, 1];

function viewDraft({ dealer, terms }: Skirmish, { drafts }: SkirmishState, viewer: Viewer): DraftView {
  const own = viewer === 'spectator' ? undefined : drafts[viewer];
  return {
    offer: own === undefined ? [] : dealer.offer(own),
    picked: [...(own?.picked ?? [])],
    counts: drafts.map(({ picked }) => picked.length),
    size: terms.deckSize,
  };
}

export function viewSkirmish(game: Skirmish, state: SkirmishState, viewer: Viewer): SkirmishView {
  const { table, phase, playsLeft, actions, outcome } = state;
  const { turn, active } = table;
  const onBoards = <Fact>(fact: (unit: Unit, seat: Seat) => Fact): Fact[][] =>
    SEATS.map((seat) => table.sides[seat].board.map((unit) => fact(unit, seat)));
  const tableViewer = new TableViewer(game.catalogue, table, viewer);
  const attack = [state.attacker, state.defender].map((unit) => tableViewer.optional(unit));
  return {
    ...tableViewer.view(),
    phase,
    playsLeft,
    actions,
    awake: onBoards((unit) => isAwake(unit)),
    attacksLeft: onBoards((unit, seat) => (seat === active ? attacksLeft(unit, turn) : 0)),
    mana: SEATS.map((seat) => manaOnTurn(game.terms, seat === active ? turn : turn - 1)),
    attack,
    draft: phase === DRAFTING ? viewDraft(game, state, viewer) : null,
    presets: [...state.presets],
    outcome: viewOutcome(outcome),
  };
}

function sampleDraft({ dealer }: Skirmish, view: DraftView, own: boolean, count: number, rng: Rng): Draft {
  const { offers } = dealer.openDraft(rng);
  if (!own) return { offers, picked: Array.from({ length: count }, () => pick(rng, dealer.pool)) };
  offers.splice(count * dealer.offered, view.offer.length, ...view.offer);
  return { offers, picked: [...view.picked] };
}

export function sampleSkirmish(game: Skirmish, view: SkirmishView, rng: Rng): SkirmishState {
  const { phase, playsLeft, actions, draft, outcome } = view;
  const sampler = new TableSampler(
    game.catalogue,
    view,
    (seat, count) => game.dealer.guess(view, view.presets[seat], seat, count, rng),
    rng,
  );
  const { table } = sampler;
  const [attacker, defender] = view.attack.map((pointer) => sampler.find(pointer));
  return {
    table,
    phase,
    playsLeft,
    actions,
    effort: 0,
    attacker,
    defender,
    drafts:
      draft === null
        ? []
        : SEATS.map((seat) => sampleDraft(game, draft, seat === view.viewer, draft.counts[seat], rng)),
    presets: [...view.presets],
    trial: undefined,
    moves: undefined,
    outcome: sampleOutcome(outcome, table),
  };
}
