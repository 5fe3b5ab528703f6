/** `cardwright/ruleset`: all that a ruleset of your own needs. It runs in Node and in browsers. */
export { defineRuleset, type Sheets } from './authoring/define.ts';
export type { Action, Engine, PlayerView, Table, TableView } from './authoring/engine/engine.ts';
export type { Player } from './authoring/engine/player.ts';
export type { Monster } from './authoring/engine/standing.ts';
export type { Vocabulary } from './authoring/engine/vocabulary.ts';
export type { Bot, Dealer, Rules, Tell } from './authoring/rules.ts';
export type { Card } from './core/cards.ts';
export type { RulesetDefinition } from './core/game.ts';
export type { Cell, Row } from './core/reading/sheet.ts';
export { below, makeRng, pick, type Rng, shuffle } from './core/rng.ts';
export type { CardIndex, Move, Seat, Viewer } from './core/ruleset.ts';
