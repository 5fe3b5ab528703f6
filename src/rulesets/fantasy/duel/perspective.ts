/** A duel as one viewer sees it. */
import { recordOf } from '../../../abilities/table-view.ts';
import type { Unit } from '../../../abilities/unit.ts';
import type { Move, Seat, Viewer } from '../../../core/ruleset.ts';
import type { Stage } from '../adventure/stage.ts';
import type { Duel } from './duel.ts';
import { type DuelState, isStaged, NO_MOVE, playerAt, sealedPlace } from './state.ts';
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
    return { ...heldCard(duel, state, seat, sealedPlace(player)), stat: statOf(player.sealed) };
  });
}

/** A seat's plays so far, each as `duelMove(place, stat)`. */
function pastPlays({ terms }: Duel, state: DuelState, seat: Seat): number[] {
  const queueSize = terms.deckSize - terms.handSize;
  const [{ line }, plays] = [playerAt(state, seat), [] as number[]];
  for (let past = 0; past < state.round; past++) plays.push(line[queueSize + past]);
  return plays;
}

function seenCards(duel: Duel, state: DuelState, seat: Seat, plays: readonly number[]): HeldCard[] {
  const { stage } = duel;
  const places: number[] = [];
  for (const play of plays) if (!places.includes(slotOf(play))) places.push(slotOf(play));
  if (stage === undefined || !isStaged(state)) return places.map((place) => heldCard(duel, state, seat, place));
  return places.map((place) => showUnit(duel, stage, stage.lastSeen(state, seat, place), state.environment));
}

/** Rounds lately shown, each at a place that its plays give. Views that share them are quick to build and compare. */
const ROUNDS = Array<readonly Play[] | undefined>(2 ** 14).fill(undefined);

function roundOf({ first, second }: DuelState, firsts: Move, seconds: Move): readonly Play[] {
  const [card, stat] = [first.deck[slotOf(firsts)], statOf(firsts)];
  const [rival, rivalStat] = [second.deck[slotOf(seconds)], statOf(seconds)];
  const place = (((card * 8 + stat) * 16 + rival) * 8 + rivalStat) % ROUNDS.length;
  const known = ROUNDS[place];
  if (known?.[0].card === card && known[0].stat === stat && known[1].card === rival && known[1].stat === rivalStat)
    return known;
  ROUNDS[place] = [
    { card, stat },
    { card: rival, stat: rivalStat },
  ];
  return ROUNDS[place];
}

export function viewDuel(duel: Duel, state: DuelState, viewer: Viewer): DuelView {
  const { round, table } = state;
  const { rounds, handSize, environmentLasts } = duel.terms;
  const players = SEATS.map((seat) => playerAt(state, seat));
  const own =
    viewer === 'spectator' ? [] : duel.order(state, viewer).map((place) => heldCard(duel, state, viewer, place));
  const faceUp = table !== undefined && table.sides[0].board.length > 0;
  const plays = SEATS.map((seat) => pastPlays(duel, state, seat));
  const changesAt = round - (round % environmentLasts) + environmentLasts;
  return {
    viewer,
    round,
    rounds,
    over: state.outcome !== undefined,
    crossed: duel.terms.crossed,
    environment: state.environment,
    next: changesAt < rounds ? { environment: state.nextEnvironment, inRounds: changesAt - round } : null,
    points: players.map(({ points }, seat) => (faceUp ? table.sides[seat].player.resource : points)),
    ready: players.map(({ sealed }) => sealed !== NO_MOVE),
    sealed: viewer === 'spectator' || players[viewer].sealed === NO_MOVE ? null : players[viewer].sealed,
    hand: own.slice(0, handSize),
    queue: own.slice(handSize),
    faceUp: faceUp ? sealedPlays(duel, state) : null,
    seen: SEATS.map((seat) => seenCards(duel, state, seat, plays[seat])),
    history: plays[0].map((first, past) => roundOf(state, first, plays[1][past])),
    aborted: state.outcome?.aborted ?? null,
  };
}
