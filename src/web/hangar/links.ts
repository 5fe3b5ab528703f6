import type { OpenGame } from '../boards/board.ts';
import { gameLink } from '../router.ts';

export type RoomName = 'duel' | 'ladder' | 'flagship' | 'decks' | 'deck' | 'collection' | 'gems' | 'mercenaries';

type Fields = Readonly<Record<string, string | undefined>>;

/** The address of one of the hangar's rooms; with no room, of the hangar. A field `back` is the query to come back to. */
export function roomLink({ id }: OpenGame, room?: RoomName, fields: Fields = {}): string {
  const given = Object.entries({ room, ...fields }).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return gameLink(id, 'start', given.length === 0 ? undefined : new URLSearchParams(given));
}

/** The present address with some fields changed. */
export function sameRoomLink(open: OpenGame, query: URLSearchParams, fields: Fields): string {
  return roomLink(open, undefined, { ...Object.fromEntries(query), ...fields });
}

/** Where Back leads: to the room that sent the player here, or else to `parent`. */
export function backLink(open: OpenGame, query: URLSearchParams, parent?: RoomName): string {
  const back = query.get('back');
  return back === null ? roomLink(open, parent) : sameRoomLink(open, new URLSearchParams(back), {});
}
