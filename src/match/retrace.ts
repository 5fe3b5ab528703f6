import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import type { Seat, Viewer } from '../core/ruleset.ts';
import { capitalise } from '../core/words.ts';
import { type Frame, Match, type Opening } from './match.ts';

export const PERSON = 'person';
/** In one person's record of an online match, each of the other people. */
export const FRIEND = 'friend';

/** Whether several people share one device. */
export const isHotSeat = ({ players }: Pick<Replay, 'players'>): boolean =>
  players.indexOf(PERSON) !== players.lastIndexOf(PERSON);

/** Whether it is a spectator's copy of other people's match. */
export const wasWatched = ({ players }: Pick<Replay, 'players'>): boolean =>
  players.includes(FRIEND) && !players.includes(PERSON);

interface Vantage {
  /** Whose side to follow, where several people play. By default, the first one's. */
  readonly seat?: Seat;
  readonly opening?: Opening;
}

export interface Retraced {
  readonly match: Match;
  /** The person's; the first, in a match between bots or one that they only watched. */
  readonly seat: Seat;
  /** By seat, as the screen calls them. */
  readonly names: readonly string[];
  /** All that the person has seen. Later moves add to it. */
  readonly frames: Frame[];
  /** The seat that the person plays now: their own, until they take over another. */
  helm(): Seat;
  /** Undefined unless the person is out of a match that goes on. Then, the computers that they could take over. */
  successors(): readonly Seat[] | undefined;
  /** Later frames are that seat's. Throws an `InputError` unless it is one of the successors. */
  takeOver(seat: Seat): void;
}

export function namesOf({ players, names }: Pick<Replay, 'players' | 'names'>): string[] {
  const person = (seat: Seat): string => (isHotSeat({ players }) ? `Player ${seat + 1}` : 'You');
  return players.map((player, seat) =>
    player === PERSON ? person(seat) : (names?.[seat] ?? `${capitalise(player)} bot`),
  );
}

/** Plays a replay's moves again, collecting what its person saw. */
export function retrace(game: Game, replay: Replay, vantage: Vantage = {}): Retraced {
  const { players, moves, fates = [] } = replay;
  const match = new Match(game, replay, vantage.opening);
  const seat = vantage.seat ?? Math.max(0, players.indexOf(PERSON));
  const own = fates.filter((chosen) => chosen.seat === undefined || (chosen.seat === seat && players[seat] === PERSON));
  const frames: Frame[] = [];
  const follow = (viewer: Viewer): (() => void) => match.watch(viewer, (frame) => frames.push(frame), replay.names);
  let [helm, unfollow] = [seat, follow(wasWatched(replay) ? 'spectator' : seat)];

  function successors(): readonly Seat[] | undefined {
    // The others at a shared device play on.
    if (isHotSeat(replay)) return undefined;
    const allies = match.outcome === undefined ? match.ruleset.successors?.(match.view(helm)) : undefined;
    return allies?.filter((ally) => players[ally] !== PERSON);
  }

  function takeOver(ally: Seat): void {
    if (!successors()?.includes(ally)) throw new InputError(`Seat ${ally + 1} cannot be taken over.`);
    unfollow();
    [helm, unfollow] = [ally, follow(ally)];
  }

  for (const [mover, move] of moves) {
    match.play(mover, move);
    for (const { after, fate } of own) if (after === match.movesPlayed && typeof fate === 'number') takeOver(fate);
  }
  return { match, seat, names: namesOf(replay), frames, helm: () => helm, successors, takeOver };
}
