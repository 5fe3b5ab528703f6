/** `cardwright` as a browser gets it: the core, which uses no Node API. docs/api.md lists every name. */
export * from './api/armada.ts';
export { checkSource, modeOf, readGame, seated, withCells } from './api/games.ts';
export * from './api/lab.ts';
export * from './api/matches.ts';
export { BOT_NAMES, type BotName } from './bots/bots.ts';
export type { Card } from './core/cards.ts';
export { InputError } from './core/errors.ts';
export type { Game } from './core/game.ts';
export type { Replay } from './core/replay.ts';
export type { Ruleset, Setup } from './core/ruleset.ts';
export type { Problem } from './core/source.ts';
export type { Balance, BalanceOptions } from './lab/balance/types.ts';
export type { SimulateOptions, Simulation } from './lab/simulate/simulate.ts';
export { type Frame, Match } from './match/match.ts';
