import { InputError } from '../core/errors.ts';
import { LogUnavailable } from './log.ts';

export type RefusalCode =
  /** The page and the server speak different protocols. Given as a `connect_error`'s `data`. */
  | 'version'
  | 'malformed'
  /** Too many messages, rooms, connections or wrong codes. */
  | 'limit'
  /** No such code, or it has expired, or the socket has entered none. */
  | 'not-found'
  /** The token holds no seat, or the request needs one. */
  | 'no-seat'
  | 'not-host'
  | 'taken'
  /** Not at this stage. */
  | 'not-now'
  | 'out-of-turn'
  /** That very move is already stored. */
  | 'repeated'
  /** It was meant for an earlier or later moment. */
  | 'stale'
  /** A move, deck or setting that the game does not allow. */
  | 'illegal'
  /** The server failed. The request may or may not have been stored. */
  | 'failed';

export interface Refused {
  readonly ok: false;
  readonly code: RefusalCode;
  /** A sentence for the player. */
  readonly message: string;
}

export class Refusal extends InputError {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** What a client is told of an error. Only an `InputError` keeps its words. */
export function refusedFor(error: unknown): Refused {
  if (error instanceof LogUnavailable)
    return { ok: false, code: 'failed', message: 'The server cannot store anything just now. Try again in a moment.' };
  if (!(error instanceof InputError))
    return { ok: false, code: 'failed', message: 'The server had a fault. Try again.' };
  return { ok: false, code: error instanceof Refusal ? error.code : 'illegal', message: error.message };
}
