/** Judges what people ask for between matches. Each function gives what is to be stored, or throws. */

import { InputError } from '../core/errors.ts';
import { type Game, isSolo, modeOf } from '../core/game.ts';
import type { Seed } from '../core/rng.ts';
import type { Seat } from '../core/ruleset.ts';
import { rulesetFor } from '../core/setup.ts';
import { counted } from '../core/words.ts';
import { tidyName } from '../rulesets/armada/fleet/flagship.ts';
import { fleetOf } from '../rulesets/armada/fleet/fleet.ts';
import { allyLoadout, checkLoadout } from '../rulesets/armada/fleet/loadout.ts';
import { FLAGSHIP } from '../rulesets/armada/fleet/shapes.ts';
import { setupOf } from './contest.ts';
import type { Bot, Happening, Holder, Person, Terms } from './entries.ts';
import { LOG_FORMAT } from './log.ts';
import { type Asked, type BotPlan, type Bring, LONGEST_NAME, type RoomPlan, type Sitting } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Room } from './room.ts';
import { contestMeant, seatHeld } from './turns.ts';

/** A room is read from its first entry, so after this many it begins nothing new. */
const MOST_ENTRIES = 20_000;

type Table = Pick<Room, 'game' | 'terms' | 'seats'>;

function checkedBring({ game, terms }: Table, { deck, preset, loadout: json }: Bring = {}): Bring {
  const { loadout, faults = [] } = json === undefined ? {} : checkLoadout(fleetOf(game), json, terms.level);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const bring = { deck, preset, loadout };
  rulesetFor(modeOf(game, terms.mode).ruleset, setupOf(terms, [bring]));
  return bring;
}

function botOf(table: Table, plan: BotPlan | null | undefined): Bot | null {
  if (!plan) return null;
  const { bot, preset, flagship } = plan;
  if (flagship === undefined) return { kind: 'bot', bot, bring: checkedBring(table, { preset }) };
  const { data: design } = FLAGSHIP.safeParse(flagship);
  const loadout = design && allyLoadout(fleetOf(table.game), design, table.terms.level);
  if (!loadout) throw new InputError('This is not a flagship that a bot can take into this game.');
  return { kind: 'bot', bot, bring: checkedBring(table, { loadout }) };
}

function requireSeat({ seats }: Table, seat: Seat): void {
  if (seat >= seats.length) throw new InputError(`This room has only ${counted(seats.length, 'seat')}.`);
}

export function checkedName(typed: string): string {
  const name = tidyName(typed);
  if (name !== '' && [...name].length <= LONGEST_NAME) return name;
  throw new InputError(`Give a name of 1 to ${LONGEST_NAME} letters.`);
}

function seating(table: Table, key: string, sitting: Sitting, held?: Seat): { seat: Seat; holder: Person } {
  const seat = sitting.seat ?? held ?? table.seats.indexOf(null);
  if (seat < 0) throw new Refusal('taken', 'Every seat is taken. You can still watch.');
  requireSeat(table, seat);
  if (seat !== held && table.seats[seat] !== null) throw new Refusal('taken', 'That seat is taken. Choose another.');
  const name = checkedName(sitting.name);
  return { seat, holder: { kind: 'person', key, name, bring: checkedBring(table, sitting.bring) } };
}

export function create(game: Game, listing: Terms['game'], key: string, plan: RoomPlan): Happening {
  if (isSolo(game)) throw new InputError(`${game.title} is a game for one, so it has no rooms.`);
  const { teams, bots = [], level = 1, turnSeconds } = plan;
  const mode = modeOf(game, plan.mode);
  const terms = { game: listing, mode: mode.id, teams, level, turnSeconds };
  const table = { game, terms, seats: Array<Holder>(rulesetFor(mode.ruleset, { teams }).seats).fill(null) };
  for (const [seat, bot] of bots.entries()) {
    requireSeat(table, seat);
    table.seats[seat] = botOf(table, bot);
  }
  const { seat, holder } = seating(table, key, plan);
  return { type: 'created', format: LOG_FORMAT, terms, seats: table.seats.with(seat, holder) };
}

function requireBreak({ phase, entries }: Room): void {
  if (phase === 'playing') throw new Refusal('not-now', 'A match is being played. Wait for its end.');
  if (entries > MOST_ENTRIES) throw new Refusal('limit', 'This room has been used for long enough. Make a new one.');
}

function requireHost(room: Room, key: string | undefined): void {
  if (seatHeld(room, key) !== room.host) throw new Refusal('not-host', 'Only the host can do that.');
}

export function sit(room: Room, key: string, sitting: Sitting): Happening {
  requireBreak(room);
  return { type: 'seated', ...seating(room, key, sitting, room.seatOf(key)) };
}

export function stand(room: Room, key: string | undefined): Happening {
  requireBreak(room);
  return { type: 'seated', seat: seatHeld(room, key), holder: null };
}

export function arrange(room: Room, key: string | undefined, { seat, bot }: Asked<'arrange'>): Happening {
  requireHost(room, key);
  requireBreak(room);
  requireSeat(room, seat);
  if (seat === room.host) throw new Refusal('taken', 'That is your own seat.');
  return { type: 'seated', seat, holder: botOf(room, bot) };
}

export function start(room: Room, key: string | undefined, seed: Seed): Happening {
  requireHost(room, key);
  if (room.phase !== 'lobby') throw new Refusal('not-now', 'The match has already been dealt.');
  if (room.seats.includes(null)) throw new Refusal('not-now', 'A seat is still open. Wait, or put a bot in it.');
  return { type: 'dealt', seed };
}

export function rematch(room: Room, key: string | undefined, { match, bring }: Asked<'rematch'>): Happening {
  const seat = seatHeld(room, key);
  contestMeant(room, match);
  requireBreak(room);
  return { type: 'agreed', seat, bring: bring ? checkedBring(room, bring) : (room.seats[seat] as Person).bring };
}
