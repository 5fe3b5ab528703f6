/** What a page and the server say to each other over Socket.IO. A socket is in one room at a time. */

import type { BotName } from '../bots/bots.ts';
import type { Fate, Replay } from '../core/replay.ts';
import type { CardIndex, GameEvent, Move, Outcome, Seat } from '../core/ruleset.ts';
import type { GameSource } from '../core/source.ts';
import type { Loadout } from '../rulesets/armada/fleet/types.ts';
import type { Patch } from './patch.ts';
import type { Refused } from './refusal.ts';

export const PROTOCOL = 2;

/** For `io(…)`. WebSocket alone, so that several servers need no sticky sessions. */
export const SOCKET_OPTIONS = { transports: ['websocket'], auth: { protocol: PROTOCOL } };

/** Where the page finds the `Hosting`, relative to itself. */
export const HOSTING_PATH = 'hosting.json';

export interface Hosting {
  /** Whether this server has rooms. */
  readonly online: boolean;
  /** The addresses to give to friends, the likeliest first. None if only this computer can reach the server. */
  readonly addresses: readonly string[];
}

export const LONGEST_NAME = 24;
export const SHORTEST_TURN_SECONDS = 5;
export const LONGEST_TURN_SECONDS = 3600;

/** What a player brings: one of these, or nothing for a random deal. Others are told only of its `Avatar`. */
export interface Bring {
  readonly deck?: readonly CardIndex[];
  /** A place in the ruleset's `presets`. */
  readonly preset?: number;
  /** Armada's, checked against the room's level. */
  readonly loadout?: unknown;
}

export interface BotPlan {
  readonly bot: BotName;
  readonly preset?: number;
  /** In Armada: a friend's `FlagshipDesign`, which the bot takes into battle with a starter deck. */
  readonly flagship?: unknown;
}

export interface Sitting {
  readonly name: string;
  /** By default the seat already held, or else the first open one. */
  readonly seat?: Seat;
  readonly bring?: Bring;
}

export interface RoomPlan extends Sitting {
  /** A served game's id. */
  readonly game: string;
  readonly mode?: string;
  /** By seat. It sets the number of seats, where the ruleset allows several. */
  readonly teams?: readonly number[];
  /** By seat: a bot, or null for a person. */
  readonly bots?: readonly (BotPlan | null)[];
  /** In Armada, the level that every loadout must keep to. By default 1. */
  readonly level?: number;
  /** Without it, there is no timer. */
  readonly turnSeconds?: number;
}

/** In Armada: the part of a loadout that everyone sees. */
export type Avatar = Pick<Loadout, 'flagship' | 'medals'>;

export type SeatState =
  | { readonly kind: 'open' }
  | ({ readonly kind: 'bot'; readonly bot: BotName } & Avatar)
  | ({
      readonly kind: 'person';
      readonly name: string;
      readonly here: boolean;
      readonly wantsRematch: boolean;
    } & Avatar);

export interface MatchState {
  /** From 1; each rematch adds one. */
  readonly number: number;
  /** By seat, as they were at the deal. */
  readonly names: readonly string[];
  /** Those who gave up, or ran out of time too often. If the match goes on, a bot plays for them. */
  readonly conceded: readonly Seat[];
  /** By seat: what its defeated person chose. */
  readonly fates: readonly (Fate | null)[];
  /** Set once it has ended, by the rules or by concession. */
  readonly outcome?: Outcome;
}

/** What anyone with the code may know. */
export interface RoomState {
  readonly code: string;
  /** If `hash` is not the `contentHash` of the served game, it has been edited since: ask for the room's `sheets`. */
  readonly game: { readonly id: string; readonly key: string; readonly title: string; readonly hash: string };
  readonly mode: string;
  readonly teams?: readonly number[];
  readonly level: number;
  readonly turnSeconds?: number;
  readonly phase: 'lobby' | 'playing' | 'ended';
  readonly seats: readonly SeatState[];
  /** The seat of the person who may `arrange` and `start`. */
  readonly host: Seat | null;
  /** How many of this server's sockets are in the room without a seat. */
  readonly watchers: number;
  readonly match?: MatchState;
}

/** A redacted event and its sentence. */
export type Told = readonly [event: GameEvent, text: string];

/** Whose move it is, as one viewer may know it. */
export interface Turn {
  readonly waiting: readonly Seat[];
  /** The viewer's legal moves. */
  readonly moves: readonly Move[];
  /** How many moves the viewer's seat has made. The next `move` must carry it. */
  readonly number: number;
  /** With a timer: the milliseconds left to each of `waiting`, or null for a bot. */
  readonly left?: readonly (number | null)[];
  /** Set while the viewer is out of a match that goes on: the bots whom they could take over. */
  readonly successors?: readonly Seat[];
}

/** Each patch changes the view before it. `RoomClient` puts them together. */
export interface Play extends Omit<Turn, 'moves'> {
  /** Left out if they are the last that were sent, not counting an empty list. */
  readonly moves?: Turn['moves'];
  /** Set when the viewer starts afresh, with no view: the latest of what has already happened. */
  readonly history?: readonly Told[];
  readonly frames: readonly (readonly [...Told, patch?: Patch])[];
  /** From the last frame's view to the present one. */
  readonly patch?: Patch;
}

export interface Update {
  /** With `seat` and `helm`, sent only when something besides a move has happened. */
  readonly room?: RoomState;
  /** The viewer's own; null for a spectator. */
  readonly seat?: Seat | null;
  /** The seat that they play and see: their own, until they take over another. */
  readonly helm?: Seat | null;
  readonly play?: Play;
}

type Nothing = Record<never, never>;
/** Names the match meant, so that a late message cannot touch a rematch. */
type InMatch = { readonly match: number };

/** Each request's argument and answer. Any `update` that a request causes arrives before its answer, or in it. */
export interface Requests {
  /** Makes a room, enters it and sits down. Keep the token: it alone holds the seat. */
  create(plan: RoomPlan): { code: string; token: string };
  /** Enters as the holder of a token, or else as a spectator, who may then `sit`. Also resumes after a drop. */
  enter(ticket: { code: string; token?: string }): Nothing;
  /** Takes a seat; or changes one's seat, name or deck. After a match, it takes the room back to the lobby. */
  sit(sitting: Sitting): { token: string };
  /** Gives up the seat and stays to watch. Not during a match: concede first. */
  stand(nothing: Nothing): Nothing;
  /** The host puts a bot in another seat, or opens it. Whoever sat there becomes a spectator. */
  arrange(change: { seat: Seat; bot: BotPlan | null }): Nothing;
  start(nothing: Nothing): Nothing;
  /** Answered once the move is stored. Sent again, it is refused as `repeated` and does nothing. */
  move(move: InMatch & { number: number; move: Move }): Nothing;
  concede(match: InMatch): Nothing;
  /** For a person who is out of a match that goes on. */
  decide(choice: InMatch & { fate: Fate }): Nothing;
  /** The next match is dealt once every person has asked. Without `bring`, they bring the same again. */
  rematch(wish: InMatch & { bring?: Bring }): Nothing;
  /** The sheets that the room began with. */
  sheets(nothing: Nothing): { source: GameSource };
  /** For any of the last few matches that have ended. Its `players` has `person` for every person, and it has their `names`. */
  replay(match: InMatch): { replay: Replay; match: MatchState };
}

export type RequestName = keyof Requests;
export type Asked<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Answered<Name extends RequestName> = ReturnType<Requests[Name]>;
/** What a request's acknowledgement carries. */
export type Reply<Answer> = (({ readonly ok: true } & Answer) | Refused) & {
  /** Only for a move: the notices that came up meanwhile, to be taken first. It saves the server a packet. */
  readonly notices?: readonly (readonly [name: string, body: unknown])[];
};

/** What the server sends unasked. */
export interface Notices {
  update(update: Update): void;
  /** The room has expired or broken, and the socket is no longer in it. */
  closed(reason: Refused): void;
}
