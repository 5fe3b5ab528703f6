/** The library's functions are the product's own, behind a check of their arguments. */
import { FUNCTION, having, type Kind, kind, listOf, made, NUMBER, requireArguments, TEXT } from '../core/arguments.ts';

type Parameters = Readonly<Record<string, Kind>>;

export function checked<Call extends (...given: never[]) => unknown>(
  name: string,
  parameters: Parameters,
  call: Call,
): Call {
  return ((...given) => {
    requireArguments(name, parameters, given);
    return call(...given);
  }) as Call;
}

/** For an async function, whose code is loaded when it is first called. A wrong argument is a rejection. */
export function lazy<Call extends (...given: never[]) => Promise<unknown>>(
  name: string,
  parameters: Parameters,
  load: () => Promise<Call>,
): Call {
  return (async (...given) => {
    requireArguments(name, parameters, given);
    return (await load())(...given);
  }) as Call;
}

export const SEED = kind('text or a number', (seed) => typeof seed === 'string' || Number.isFinite(seed));
export const TEXTS = listOf(TEXT);
export const DEFINITION = made('a ruleset, as defineRuleset or loadRuleset gives', 'id', 'compile');
export const RULESET = made("a mode's ruleset, such as modeOf(game).ruleset", 'start', 'policies');
export const SOURCE: Kind = (source, name) =>
  made("a game's sheets, such as game.source", 'sheets')(source, name) ??
  having({ sheets: listOf(having({ name: TEXT, file: TEXT, rows: listOf(listOf(TEXT)) })) })(source, name);

/** The options of any long job, and of those that play on a pool. */
export const WATCHING = { signal: made('an AbortSignal', 'aborted', 'throwIfAborted'), onProgress: FUNCTION };
export const PLAYING = { ...WATCHING, games: NUMBER, seed: SEED, mode: TEXT, workers: NUMBER, redis: TEXT };
