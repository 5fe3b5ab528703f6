/** The seats that this browser holds. They stay out of the profile, which can be exported and passed on. */
import * as z from 'zod/mini';
import type { Bring } from '../../online/protocol.ts';

const PREFIX = 'cardwright-room-';
const HOUR_MS = 3_600_000;
/** As long as a server keeps any room. */
const KEPT_MS = 30 * 24 * HOUR_MS;
/** For how long after the last visit a room is worth going back to, by its stage. */
const LIVE_MS = { lobby: 24 * HOUR_MS, playing: 7 * 24 * HOUR_MS, done: HOUR_MS / 2 };

const TICKET = z.object({
  format: z.literal(1),
  code: z.string(),
  token: z.string(),
  game: z.object({ id: z.string(), title: z.string() }),
  bring: z.custom<Bring>((value) => value instanceof Object),
  /** `done`: the last result is in the profile. */
  stage: z.enum(['lobby', 'playing', 'done']),
  /** The match that the player was dealt into, until its result is in the profile. */
  dealt: z.optional(z.object({ match: z.int(), seat: z.int() })),
  /** A move that the server has not yet said it has. */
  unsent: z.optional(z.object({ match: z.int(), number: z.int(), move: z.int() })),
  savedAt: z.number(),
});

export type Ticket = z.infer<typeof TICKET>;

/** Where storage is blocked or full, a seat lasts as long as the page. */
const unstored = new Map<string, Ticket>();

export function ticketFor(code: string): Ticket | undefined {
  try {
    return unstored.get(code) ?? TICKET.parse(JSON.parse(localStorage.getItem(PREFIX + code) ?? ''));
  } catch {
    return undefined;
  }
}

export function keepTicket(fields: Omit<Ticket, 'format' | 'savedAt'>): void {
  const ticket: Ticket = { ...fields, format: 1, savedAt: Date.now() };
  try {
    localStorage.setItem(PREFIX + ticket.code, JSON.stringify(ticket));
    unstored.delete(ticket.code);
  } catch {
    unstored.set(ticket.code, ticket);
  }
}

/** Does nothing without one. */
export function amendTicket(code: string, changed: Partial<Ticket>): void {
  const ticket = ticketFor(code);
  if (ticket !== undefined) keepTicket({ ...ticket, ...changed });
}

export function dropTicket(code: string): void {
  unstored.delete(code);
  if (ticketFor(code) !== undefined) localStorage.removeItem(PREFIX + code);
}

function storedCodes(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Those worth going back to, the latest first. It also clears away the old ones. */
export function liveTickets(): Ticket[] {
  const codes = new Set([...storedCodes(), ...unstored.keys()]);
  for (const code of codes) if (Date.now() - (ticketFor(code)?.savedAt ?? Infinity) > KEPT_MS) dropTicket(code);
  const tickets = [...codes].flatMap((code) => ticketFor(code) ?? []);
  return tickets
    .filter(({ stage, savedAt }) => Date.now() - savedAt < LIVE_MS[stage])
    .sort((a, b) => b.savedAt - a.savedAt);
}
