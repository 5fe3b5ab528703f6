import * as lobby from '../../online/lobby.ts';
import type { Answered, Asked, RequestName } from '../../online/protocol.ts';
import { type Rooms, Visitor } from '../../online/rooms.ts';
import { SHAPES } from '../../online/shapes.ts';
import * as turns from '../../online/turns.ts';
import type { Caller } from './caller.ts';

/** A move is cheap, and a game's sheets are large. */
const WEIGHTS: Partial<Record<RequestName, number>> = { move: 1, enter: 10, sheets: 20, replay: 20 };

export function serveRooms(caller: Caller, rooms: Rooms): void {
  const visitor = new Visitor(rooms, {
    update: (update) => caller.tell('update', update),
    closed: (reason) => caller.tell('closed', reason),
  });
  const on = <Name extends RequestName>(
    name: Name,
    answer: (asked: Asked<Name>) => Promise<keyof Answered<Name> extends never ? void : Answered<Name>>,
  ): void => caller.handle(name, SHAPES[name], answer, WEIGHTS[name], name === 'move');

  on('create', async (plan) => {
    const ticket = await caller.making(() => rooms.create(plan));
    await visitor.enter(ticket.code, ticket.token);
    return ticket;
  });
  on('enter', ({ code, token }) => caller.guess(() => visitor.enter(code, token), token !== undefined));
  on('sit', (sitting) => visitor.sit(sitting));
  on('stand', () => visitor.write(lobby.stand));
  on('arrange', (change) => visitor.write((room, key) => lobby.arrange(room, key, change)));
  on('start', () => visitor.write((room, key) => lobby.start(room, key, rooms.house.newSeed())));
  on('rematch', (wish) => visitor.write((room, key) => lobby.rematch(room, key, wish)));
  on('move', (move) => visitor.write((room, key) => turns.move(room, key, move)));
  on('concede', (match) => visitor.write((room, key) => turns.concede(room, key, match)));
  on('decide', (choice) => visitor.write((room, key) => turns.decide(room, key, choice)));
  on('sheets', () => visitor.read(({ game }) => ({ source: game.source })));
  on('replay', (match) => visitor.read((room) => turns.replay(room, match)));
  caller.onGone(() => visitor.leave());
}
