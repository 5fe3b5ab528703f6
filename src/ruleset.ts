/** `cardwright/ruleset`: all that a ruleset of your own needs. It runs in Node and in browsers. */
export { defineRuleset, type Sheets } from './authoring/define.ts';
export type { Engine, PlayerView, Table, TableView } from './authoring/engine/engine.ts';
export type { Player } from './authoring/engine/player.ts';
export type { Vocabulary } from './authoring/engine/vocabulary.ts';
export type { Bot, Dealer, Rules, Tell } from './authoring/rules.ts';
export type { Card } from './core/cards.ts';
export { below, makeRng, pick, type Rng, shuffle } from './core/rng.ts';
export type { Viewer } from './core/ruleset.ts';
