export { simulate } from './lab/simulate.ts';
export { loadGame } from './sheets/load.ts';
