import { InputError } from '../../core/errors.ts';

export interface RedisAddress {
  /** The URL without its user and password. The only form that may be printed. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username?: string;
  readonly password?: string;
  readonly tls?: { readonly servername?: string };
}

const USUAL_PORT = 6379;
const FORM =
  'The Redis address must look like redis://HOST:PORT, or rediss://USER:PASSWORD@HOST:PORT/DATABASE at its fullest. ' +
  'In a password, write # as %23, % as %25, / as %2F and ? as %3F.';

/** A refusal never repeats the text, since a mistyped URL may hold a password anywhere. */
export function redisAddress(text: string): RedisAddress {
  try {
    const { protocol, host, hostname, port, pathname, username, password, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname !== '' && /^(\/\d*)?$/.test(pathname) && search + hash === '') {
      return {
        shown: `${protocol}//${host}${pathname}`,
        host: hostname.replace(/^\[|\]$/g, ''),
        port: Number(port || USUAL_PORT),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password) || process.env.CARDWRIGHT_REDIS_PASSWORD,
        tls: protocol === 'rediss:' ? { servername: /^\[|^[\d.]+$/.test(hostname) ? undefined : hostname } : undefined,
      };
    }
  } catch {
    // Neither a URL nor well escaped: the same advice holds.
  }
  throw new InputError(FORM);
}

/** The text, without the user and password of any Redis URL among the words that were typed. */
export function withoutPasswords(text: string, typed: readonly string[]): string {
  const secrets = typed.flatMap((word) => /rediss?:\/*(.+@)/i.exec(word)?.[1] ?? []);
  const whole = secrets.reduce((rest, secret) => rest.replaceAll(secret, ''), text);
  // A long word is quoted in part, which may end within the password.
  return secrets.length === 0 ? text : whole.replace(/(rediss?:\/*).*…/gi, '$1…');
}
