/** A duel as one viewer sees it. */
import { recordOf } from '../../../abilities/perspective/view.ts';
import type { Unit } from '../../../abilities/play/unit.ts';
import type { Seat, Viewer } from '../../../core/ruleset.ts';
import type { Stage } from '../adventure/stage.ts';
import type { Duel } from './duel.ts';
import { type Duellist, type DuelState, isStaged, NO_MOVE, playerAt, sealedPlace } from './state.ts';
import { type DuelView, type HeldCard, type Play, slotOf, statOf } from './view.ts';

const SEATS = [0, 1];

function showUnit(duel: Duel, stage: Stage, unit: Unit, environment: number): HeldCard {
  const values = duel.facts.stats.map((_, stat) => stage.value(unit, stat, environment));
  // Where it lies is in the view already, and the table is laid out afresh for each round.
  return { card: unit.card, values, record: { ...recordOf(unit), zone: 0, serial: 0 } };
}

function heldCard(duel: Duel, state: DuelState, seat: Seat, place: number): HeldCard {
  const { stage } = duel;
  if (stage !== undefined && isStaged(state))
    return showUnit(duel, stage, stage.unitAt(state, seat, place), state.environment);
  return duel.valuesIn(state.environment).held(playerAt(state, seat).deck[place]);
}

/** By seat: the sealed cards and the stats named. Both are public once both seats have chosen. */
export function sealedPlays(duel: Duel, state: DuelState): (Play & HeldCard)[] {
  return SEATS.map((seat) => {
    const player = playerAt(state, seat);
    return { stat: statOf(player.sealed), ...heldCard(duel, state, seat, sealedPlace(player)) };
  });
}

/** Where a seat's plays so far begin in its `line`. */
const firstPlay = ({ terms }: Duel): number => terms.deckSize - terms.handSize;

function seenCards(duel: Duel, state: DuelState, seat: Seat): HeldCard[] {
  const { stage } = duel;
  const { line } = playerAt(state, seat);
  const seen: HeldCard[] = [];
  for (let past = 0, met = 0; past < state.round; past++) {
    const place = slotOf(line[firstPlay(duel) + past]);
    if ((met >> place) & 1) continue;
    met |= 1 << place;
    seen.push(
      stage === undefined || !isStaged(state)
        ? heldCard(duel, state, seat, place)
        : showUnit(duel, stage, stage.lastSeen(state, seat, place), state.environment),
    );
  }
  return seen;
}

const playAt = ({ deck, line }: Duellist, at: number): Play => ({
  card: deck[slotOf(line[at])],
  stat: statOf(line[at]),
});

const isPlayAt = ({ deck, line }: Duellist, at: number, { card, stat }: Play): boolean =>
  card === deck[slotOf(line[at])] && stat === statOf(line[at]);

/** A move's views come one after another. Sharing what they can of the last history, they are quick to build and compare. */
let lastHistory: DuelView['history'] = [];

function historyOf(duel: Duel, { first, second, round }: DuelState): DuelView['history'] {
  const [start, known] = [firstPlay(duel), lastHistory];
  const most = Math.min(round, known.length);
  let same = 0;
  while (same < most && isPlayAt(first, start + same, known[same][0]) && isPlayAt(second, start + same, known[same][1]))
    same++;
  if (same === round && same === known.length) return known;
  const history = known.slice(0, same);
  for (let at = start + same; at < start + round; at++) history.push([playAt(first, at), playAt(second, at)]);
  lastHistory = history;
  return history;
}

export function viewDuel(duel: Duel, state: DuelState, viewer: Viewer): DuelView {
  const { round, table, first, second } = state;
  const { rounds, handSize, environmentLasts } = duel.terms;
  const hand: HeldCard[] = [];
  const queue: HeldCard[] = [];
  if (viewer !== 'spectator')
    for (const place of duel.order(state, viewer))
      (hand.length < handSize ? hand : queue).push(heldCard(duel, state, viewer, place));
  const sealed = viewer === 'spectator' ? NO_MOVE : playerAt(state, viewer).sealed;
  const faceUp = table !== undefined && table.sides[0].board.length > 0;
  const changesAt = round - (round % environmentLasts) + environmentLasts;
  return {
    viewer,
    round,
    rounds,
    over: state.outcome !== undefined,
    crossed: duel.terms.crossed,
    environment: state.environment,
    next: changesAt < rounds ? { environment: state.nextEnvironment, inRounds: changesAt - round } : null,
    points: faceUp ? table.sides.map(({ player }) => player.resource) : [first.points, second.points],
    ready: [first.sealed !== NO_MOVE, second.sealed !== NO_MOVE],
    sealed: sealed === NO_MOVE ? null : sealed,
    hand,
    queue,
    faceUp: faceUp ? sealedPlays(duel, state) : null,
    seen: [seenCards(duel, state, 0), seenCards(duel, state, 1)],
    history: historyOf(duel, state),
    aborted: state.outcome?.aborted ?? null,
  };
}
