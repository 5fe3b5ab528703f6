import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import { type CardIndex, type GameEvent, type Result, resultFor, type Seat } from '../core/ruleset.ts';
import { FRIEND, retrace } from '../match/retrace.ts';
import { type Fleet, fleetIn } from '../rulesets/armada/fleet/fleet.ts';
import type { Loadout } from '../rulesets/armada/fleet/types.ts';
import type { Table } from './profile.ts';

export const NO_OPPONENT = 'none';

/** A match that has ended, as its person knew it, in terms that suit any ruleset. Cards are named by id. */
export interface MatchSummary {
  /** The game's key. */
  readonly game: string;
  readonly title: string;
  /** The id of the game's ruleset. */
  readonly ruleset: string;
  readonly mode: string;
  /** The first opponent, or `FRIEND` if any was a person; `NO_OPPONENT` in a game for one. */
  readonly bot: string;
  readonly seat: Seat;
  readonly result: Result;
  /** Given up, or left for a new match. It is then lost. */
  readonly conceded: boolean;
  /** Won because the others gave up before it had got going. It counts as a win, but earns nothing. */
  readonly walkover?: boolean;
  readonly turns: number;
  /** How far ahead the person was at the end, in the game's own units. */
  readonly lead: number;
  /** Empty if the person brought none. */
  readonly deck: readonly string[];
  /** In order, with repeats. */
  readonly played: readonly string[];
  readonly rounds: readonly { readonly card: string; readonly result: Result }[];
  /** What else its ruleset counts, by name. One that is absent is 0. */
  readonly facts: Table<number>;
  /** By kind: the groups that its ruleset counts it towards. */
  readonly groups?: Table<readonly string[]>;
  /** In an Armada game: what its rewards are drawn from. */
  readonly fleet?: Fleet;
  /** All that the person saw. */
  readonly events: readonly GameEvent[];
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  /** Its seed is unpredictable, so a reward may draw its luck from it and stay pure. */
  readonly replay: Replay;
}

export const earnsNothing = ({ conceded, walkover = false }: MatchSummary): boolean => conceded || walkover;

/** `game` is the one that the replay was played in. A replay that stops short of the end was conceded. */
export function summarise(key: string, game: Game, replay: Replay, endedAt: number): MatchSummary {
  const { match, seat, frames } = retrace(game, replay);
  const { ruleset, outcome } = match;
  const { decks, presets, loadouts, teams = [...replay.players.keys()] } = replay.setup;
  const enemies = replay.players.filter((_, other) => teams[other] !== teams[seat]);
  const brought = (loadouts?.[seat] as Loadout | null | undefined)?.deck;
  const idOf = (card: CardIndex): string => game.cards[card].id;
  const events = frames.map(({ event }) => event);
  const rounds = events.flatMap((event) => ruleset.roundResult?.(event, seat) ?? []);
  return {
    game: key,
    title: game.title,
    ruleset: game.ruleset,
    mode: match.mode.id,
    bot: enemies.includes(FRIEND) ? FRIEND : (enemies[0] ?? NO_OPPONENT),
    seat,
    result: outcome === undefined ? 'lost' : resultFor(outcome, seat),
    conceded: outcome === undefined,
    turns: match.turns,
    lead: match.lead(seat),
    deck: brought ?? (decks?.[seat] ?? ruleset.presets?.[presets?.[seat] ?? -1]?.cards ?? []).map(idOf),
    played: events.flatMap((event) => ruleset.playedBy?.(event, seat) ?? []).map(idOf),
    rounds: rounds.map(({ card, result }) => ({ card: idOf(card), result })),
    facts: ruleset.countFacts?.(events, seat, replay.setup) ?? {},
    groups: ruleset.groupsOf?.(match.view(seat)),
    fleet: fleetIn(game),
    events,
    endedAt,
    replay,
  };
}
