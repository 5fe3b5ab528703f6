import * as z from 'zod/mini';
import { InputError } from '../core/errors.ts';
import { LIST_PATH } from './published.ts';

const ANSWER_WITHIN_MS = 5000;
const LISTING = z.array(z.object({ key: z.string(), title: z.string() }));
export const OTHER_PORT = 'choose another port with --port (your browser keeps a separate profile for each port).';

export class PortTakenError extends InputError {
  constructor(
    port: number,
    readonly url: string,
  ) {
    super(
      `Port ${port} is in use. If Cardwright is already running, open ${url} in your browser. ` +
        `Otherwise stop the program that uses it, or ${OTHER_PORT}`,
    );
  }

  /** The games of the Cardwright that holds the port. Undefined if another program does. */
  gamesServed(): Promise<z.infer<typeof LISTING> | undefined> {
    return fetch(this.url + LIST_PATH, { redirect: 'error', signal: AbortSignal.timeout(ANSWER_WITHIN_MS) })
      .then(async (response) => LISTING.parse(await response.json()))
      .catch(() => undefined);
  }
}
