import type { Rng, Seed } from './rng.ts';

/** A player's place, counted from 0. People see it counted from 1. */
export type Seat = number;
/** A set of seats: bit `n` stands for seat `n`. */
export type Seats = number;
export type Viewer = Seat | 'spectator';
/** A whole number whose meaning belongs to the ruleset. */
export type Move = number;
/** A card's place in `Game.cards`. */
export type CardIndex = number;

export const hasSeat = (seats: Seats, seat: Seat): boolean => ((seats >> seat) & 1) === 1;

/** The lowest seat of a set that is not empty. */
export const firstSeat = (seats: Seats): Seat => 31 - Math.clz32(seats & -seats);

/**
 * For measuring a card: one place in the seat's deal holds `card` (when `holds`), or else another card taken at
 * random. From equal streams, the two deals differ only in that place.
 */
export interface Trial {
  readonly seat: Seat;
  readonly card: CardIndex;
  readonly holds: boolean;
}

/** A ready-made deck. */
export interface Preset {
  readonly name: string;
  readonly cards: readonly CardIndex[];
}

/** What is agreed before a match. Whatever is left out is drawn at random, or taken from the sheets. */
export interface Setup {
  /** By seat: the deck that its player brings, or null. */
  readonly decks?: readonly (readonly CardIndex[] | null)[];
  /** By seat: a place in the ruleset's `presets`, or null. */
  readonly presets?: readonly (number | null)[];
  readonly trial?: Trial;
  /** By seat: its team, as any whole number. It sets the number of seats, where the ruleset allows several. */
  readonly teams?: readonly number[];
  /** By seat: what its player brings, as JSON that the ruleset defines and checks; or null. */
  readonly loadouts?: readonly unknown[];
}

export interface Deal {
  readonly setup: Setup;
  readonly seed: Seed;
}

export interface Outcome {
  /** Every seat of the winning team; none in a draw, or when a lone player loses. */
  readonly winners: Seats;
  readonly drawn: boolean;
  /** Present when a step or turn limit cut the match off, which is a draw: the ids of the abilities that looped. */
  readonly aborted?: readonly string[];
}

export const DRAW: Outcome = { winners: 0, drawn: true, aborted: undefined };

/** By seat: the outcome in which that seat wins alone. */
export const WIN_FOR: readonly Outcome[] = [1, 2, 4, 8].map((winners) => ({
  winners,
  drawn: false,
  aborted: undefined,
}));

/** A win is 1, a draw a half and a loss 0. */
export function scoreOf(outcome: Outcome, seat: Seat): number {
  return outcome.drawn ? 0.5 : (outcome.winners >> seat) & 1;
}

/** How a match or a round went for one seat. */
export const RESULTS = ['won', 'drawn', 'lost'] as const;
export type Result = (typeof RESULTS)[number];

export function resultFor(outcome: Outcome, seat: Seat): Result {
  return outcome.drawn ? 'drawn' : hasSeat(outcome.winners, seat) ? 'won' : 'lost';
}

export interface RoundResult {
  readonly card: CardIndex;
  readonly result: Result;
}

/** For a round in which each seat plays one card. `cards` is by seat, and `winner` is null in a draw. */
export function roundFor(cards: readonly CardIndex[], winner: Seat | null, seat: Seat): RoundResult {
  return { card: cards[seat], result: winner === null ? 'drawn' : winner === seat ? 'won' : 'lost' };
}

/** Something that happened, as plain data. Rules never read events. */
export interface GameEvent {
  readonly type: string;
}

/** Takes each event just after the state has changed to match it. An array is a log. */
export interface Log<Event> {
  push(event: Event): unknown;
  /** Takes the id of an ability that has acted on a target with no event to show for it, as a passive does. */
  actedQuietly?(ability: string): void;
}

/** A way of playing. It is asked only when `moves` is not empty, and `rng` is its own stream. */
export type Policy<Sight> = Policies<Sight>['easy'];

export interface Policies<Sight> {
  easy(sight: Sight, moves: readonly Move[], rng: Rng): Move;
  medium(sight: Sight, moves: readonly Move[], rng: Rng): Move;
  hard(sight: Sight, moves: readonly Move[], rng: Rng): Move;
  /** Set if `hard` is too slow to play a search's sampled states out with. It is given no others. */
  quick?(sight: Sight, moves: readonly Move[], rng: Rng): Move;
  /** The share of the usual budget that a search gets. */
  readonly effort?: number;
  /** The moves that a search need look at, `hard`'s among them. Without this method, all of them. */
  shortlist?(sight: Sight, moves: readonly Move[]): readonly Move[];
}

/**
 * The rules of one game in one mode. The screen, the server, the bots and the simulator all play through it.
 *
 * - `State` is mutable plain data that survives `structuredClone`. Card definitions stay outside it.
 * - `View` and `Event` are JSON, built from what the viewer may know.
 * - `Sight` is a read-only window on a state, which shows no more than the view and costs no copy.
 */
export interface Ruleset<State = unknown, View = unknown, Event extends GameEvent = GameEvent, Sight = unknown> {
  readonly seats: number;
  /** The cards that can be dealt in this mode. Tokens are not among them. */
  readonly pool: readonly CardIndex[];
  /** How many different cards of the pool a person picks before a match; 0 when they pick none. */
  readonly deckSize: number;
  /** The ready-made decks that a person picks from, if the game has any. */
  readonly presets?: readonly Preset[];

  /**
   * These rules for a setup's `teams`, `loadouts` and `presets`, which every match that it starts then has. Throws an
   * `InputError` if they are not allowed. Without this method, each seat plays alone and brings no loadout.
   */
  tailor?(setup: Setup): Ruleset<State, View, Event, Sight>;
  /** These rules, tailored to as much of a match as one view shows. A bot in a live match plays through them. */
  seenIn?(view: View): Ruleset<State, View, Event, Sight>;

  /** Set if a match takes about this many times as long to play as a short duel, so that the lab plays fewer. */
  readonly slowness?: number;
  /** Cards of one kin often have the very same match without them, so the lab tries them on the same deals. */
  kinOf?(card: CardIndex): string;

  /** Deals a match. `rng` is copied, not advanced. `reuse` is a finished state to overwrite and return. */
  start(setup: Setup, rng: Rng, log?: Log<Event>, reuse?: State): State;
  /** Who must move: none once the match is over. With several, each stays waiting until it has moved. */
  waiting(state: State): Seats;
  /** The legal moves of a waiting seat: at least one. */
  moves(state: State, seat: Seat): readonly Move[];
  /** Trusts that the move is legal. Simultaneous moves stay sealed until the last arrives. */
  apply(state: State, seat: Seat, move: Move, log?: Log<Event>): void;
  outcome(state: State): Outcome | undefined;
  /** Turns begun so far. Each player's turn is one, and so is a round of simultaneous moves. */
  turns(state: State): number;
  /** How far a seat is ahead (above 0) or behind (below 0), in the game's own units. */
  lead(state: State, seat: Seat): number;
  /** Undefined while the viewer is in the match. Once they are out of it: their allies who are still in. */
  successors?(view: View): readonly Seat[] | undefined;
  clone(state: State): State;

  view(state: State, viewer: Viewer): View;
  /** The event as this viewer may know it, or undefined if they learn nothing of it. */
  redact(event: Event, viewer: Viewer): Event | undefined;
  /** A state that gives this view, with everything hidden drawn from `rng`. */
  sample(view: View, rng: Rng): State;
  /** The window stays on the state as it changes or is reused. */
  sight(state: State, seat: Seat): Sight;

  readonly policies: Policies<Sight>;

  /** A sentence for a redacted event, addressed to the viewer; empty if it needs none. `names` is by seat. */
  describe(event: Event, viewer: Viewer, names?: readonly string[]): string;
  /** A few words for one of the viewer's legal moves. */
  label(view: View, move: Move): string;
  /** For the terminal, where the ruleset has no board of its own: the view as lines, and how to play. */
  show?(view: View): readonly string[];
  readonly help?: readonly string[];

  /** The cards of a fresh deal among which a trial would put its card: the seat's deck, or its opening hand. */
  dealt(state: State, seat: Seat): readonly CardIndex[];
  /** In a game for one: the cards that the player had built up by the end of a match. */
  built?(state: State): readonly CardIndex[];
  /** The cards that an event shows being played. Without this method, the `card` of each `played` event. */
  cardsPlayed?(event: Event): readonly CardIndex[];
  /** For the contract, where sentences are free text: the cards that an event names to a viewer, unless it plays one. */
  unveiled?(event: Event, viewer: Viewer): readonly string[];
  /** For a player's statistics: the cards that an event, as that seat sees it, shows the seat itself playing. */
  playedBy?(event: Event, seat: Seat): readonly CardIndex[];
  /** In a game of rounds: the seat's card and how it did, for the one event that settles each round. */
  roundResult?(event: Event, seat: Seat): RoundResult | undefined;
  /** For deeds and rewards: what the seat did in a match, from the events that it saw, as numbers by folded name. */
  countFacts?(events: readonly Event[], seat: Seat, setup: Setup): Readonly<Record<string, number>>;
  /** For a player's statistics: the groups that a match with this last view counts towards, by kind of group. */
  groupsOf?(view: View): Readonly<Record<string, readonly string[]>>;
  /** A deal that the person in `seat` can win with their deck. Without this method, any deal will do. */
  fairDeal?(seat: Seat, deck: readonly CardIndex[] | undefined, rng: Rng): Deal;
}

/** The ruleset's `cardsPlayed`, or what stands in for it. */
export function cardsPlayed(ruleset: Ruleset, event: GameEvent & { readonly card?: CardIndex }): readonly CardIndex[] {
  return ruleset.cardsPlayed?.(event) ?? (event.type === 'played' && event.card !== undefined ? [event.card] : []);
}
