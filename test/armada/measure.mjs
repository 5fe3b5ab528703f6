// Prints as JSON what hard bots make of the bundled Armada. One process of the built library plays every match, as
// the test runner's loader slows the engine several times over, and each new process must warm up again.
import { loadGame, simulate, survey } from '../../dist/index.js';

const game = await loadGame('armada');
const options = { seed: 'balance', workers: 1 };
const seen = await survey(game, { ...options, bot: 'hard', games: 3000 });
const teamed = {};
for (const teams of process.argv.slice(2))
  teamed[teams] = await simulate(game, { ...options, teams: teams.split(',').map(Number), bots: ['hard'], games: 200 });
console.log(JSON.stringify({ seen, teamed }));
