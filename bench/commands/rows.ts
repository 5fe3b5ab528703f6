import { SEED } from '../measure.ts';
import type { Inputs } from './inputs.ts';
import { call, command, type Run, serving } from './timing.ts';

/** By label: what to time on inputs of some size. */
export type Rows = Record<string, (inputs: Inputs) => Promise<Run>>;

const GAMES = ['fantasy', 'skirmish', 'armada', 'pantheon'];
const seed = `--seed=${SEED}`;

/** A row whose command line has an input as its second word. */
function on(input: (inputs: Inputs) => Promise<string>, name: string, ...flags: string[]): Rows[string] {
  return async (inputs) => command([name, await input(inputs), ...flags]);
}

const game =
  (id: string, xlsx?: boolean) =>
  (inputs: Inputs): Promise<string> =>
    inputs.game(id, xlsx);

const eachGame = (label: string, row: (id: string) => Rows[string]): Rows =>
  Object.fromEntries(GAMES.map((id) => [`${label} ${id}`, row(id)]));

/** Timed beside `node -e 0`, at one size only. */
export const STARTS: Rows = {
  'start: --help': async () => command(['--help']),
  'start: check three rows': on((inputs) => inputs.pack(3), 'check'),
  'start: check mana-duel': on(game('examples/mana-duel'), 'check'),
  ...eachGame('start: check', (id) => async () => command(['check', id])),
  'start: import the library': async () => call('import', ''),
};

export const COMMANDS: Rows = {
  serve: async (inputs) => serving([await inputs.game('armada')]),
  'play, 40 lines piped': async (inputs) =>
    command(['play', await inputs.longGame(), seed, '--save=match.json'], '1\n'.repeat(40 * inputs.times)),
  new: async (inputs) => command(['new', 'copy', '--from', await inputs.game('armada')]),
  'new --xlsx': async (inputs) => command(['new', 'copy', '--xlsx', '--from', await inputs.game('armada')]),
  'import, 500 rows': on((inputs) => inputs.table(500), 'import', '--out=game'),
  ...eachGame('check', (id) => on(game(id), 'check')),
  'check a workbook': on(game('pantheon', true), 'check'),
  cards: on(game('armada'), 'cards'),
  ...eachGame('simulate 200,', (id) => on(game(id), 'simulate', '--games=200', seed)),
  'odds, 10 fights': on((inputs) => inputs.fights(), 'odds', '--runs=5000', seed),
  'balance to 10 points': on(game('skirmish'), 'balance', '--precision=10', seed),
  'balance --out': on(game('fantasy'), 'balance', '--precision=10', '--out=report.html', seed),
  'tune to 20 points': on((inputs) => inputs.pack(6), 'tune', '--margin=20', '--bots=easy', '--out=tuned', seed),
  'test, 100 scenarios': on((inputs) => inputs.scenarios(), 'test'),
  'replay, 50 moves': on((inputs) => inputs.replay(), 'replay'),
  'profile, 10 games': async (inputs) => command(['profile', '--data', await inputs.profile()]),
  trophies: async (inputs) => command(['trophies', '--data', await inputs.profile()]),
  score: async (inputs) => command(['score', '--attack=5', '--defense=14', '--game', await inputs.game('armada')]),
  'generate cards': on(game('armada'), 'generate', 'cards', seed),
  'generate deck': on(game('armada'), 'generate', 'deck', seed),
  'print --out': on(game('skirmish'), 'print', '--out=cards.pdf'),
  'print --png, 6 cards': on((inputs) => inputs.pack(6), 'print', '--png=cards'),
  share: on(game('pantheon'), 'share', '--out=game.html'),
};

const calling = (name: string, input: (inputs: Inputs) => Promise<string>): Rows => ({
  [`${name}()`]: async (inputs) => call(name, await input(inputs)),
});

export const CALLS: Rows = {
  ...calling('loadGame', game('armada')),
  ...calling('loadIllustratedGame', (inputs) => inputs.pack(100)),
  ...calling('checkGame', game('pantheon')),
  ...calling('checkSource', game('armada')),
  ...calling('saveGame', game('armada')),
  ...calling('openReplay', (inputs) => inputs.replay()),
  ...calling('Match', (inputs) => inputs.replay()),
};
