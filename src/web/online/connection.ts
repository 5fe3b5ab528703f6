import { io, type Socket } from 'socket.io-client';
import { SOCKET_OPTIONS } from '../../online/protocol.ts';
import type { Refused } from '../../online/refusal.ts';

/** A connection that has gone quiet for this long after a request is dropped and made again. */
const ANSWER_MS = 8000;
const LONGEST_WAIT_MS = 2500;

/** `down`: it is being made again. `outdated`: the server has been updated, and only a reload will do. */
export type Link = 'connecting' | 'up' | 'down' | 'outdated';

export interface Connection {
  readonly socket: Socket;
  /** Drops the connection, so that it is made again. */
  renew(): void;
  /** Waits for a request's answer. If that is long in coming, the connection is renewed, which rejects it. */
  watch<Answer>(request: Promise<Answer>): Promise<Answer>;
  close(): void;
}

/**
 * Connects to the page's own server, and again after any drop. `changed` hears `up` each time, and must then say who
 * the page is: a new connection is a stranger to the server. Send nothing unless it is up.
 */
export function connect(changed: (link: Link) => void): Connection {
  const socket = io({
    ...SOCKET_OPTIONS,
    path: new URL('socket.io', location.href).pathname,
    forceNew: true,
    ackTimeout: ANSWER_MS,
    timeout: ANSWER_MS,
    reconnectionDelay: 300,
    reconnectionDelayMax: LONGEST_WAIT_MS,
  });
  let timer: ReturnType<typeof setTimeout> | undefined;

  const renew = (): void => void socket.io.engine.close();

  function dropped(): void {
    changed('down');
    // Socket.IO does not try again by itself once the server has turned it away.
    if (!socket.active) timer = setTimeout(() => socket.connect(), LONGEST_WAIT_MS);
  }

  socket.on('connect', () => changed('up'));
  socket.on('disconnect', dropped);
  socket.on('connect_error', ({ data }: Error & { data?: Refused }) =>
    data?.code === 'version' ? changed('outdated') : dropped(),
  );
  return {
    socket,
    renew,
    watch(request) {
      const overdue = setTimeout(renew, ANSWER_MS);
      return request.finally(() => clearTimeout(overdue));
    },
    close(): void {
      clearTimeout(timer);
      socket.off().disconnect();
    },
  };
}
