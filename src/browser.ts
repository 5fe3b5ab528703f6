/** `cardwright` as a browser gets it: the core, which uses no Node API. docs/api.md lists every name. */
export * from './api/armada.ts';
export { checkSource, modeOf, readGame, seated, withCells } from './api/games.ts';
export * from './api/lab.ts';
export * from './api/matches.ts';
export type * from './api/types.ts';
export { BOT_NAMES } from './bots/bots.ts';
export { InputError } from './core/errors.ts';
export { Match } from './match/match.ts';
