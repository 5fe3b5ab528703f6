/** `cardwright` as Node gets it: the core, and what needs files, a network or a profile. docs/api.md lists every name. */
export {
  bundledGames,
  checkGame,
  copyGame,
  importTable,
  loadGame,
  loadIllustratedGame,
  loadRuleset,
  saveGame,
  testGame,
} from './api/files.ts';
export type * from './api/node-types.ts';
export * from './api/publishing.ts';
export * from './api/trophies.ts';
export * from './browser.ts';
export { keepHeapSmall } from './server/heap.ts';
