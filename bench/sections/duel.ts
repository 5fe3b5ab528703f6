import { say } from '../../src/cli/output.ts';
import { installPeers, type Measure, medians, report, simulated, yardstick } from '../measure.ts';

const ours = (bots: string): Measure => simulated({ game: 'fantasy', bots, games: 2_000_000, workers: 1 });

export default async function duel(): Promise<void> {
  installPeers();
  const rates = await medians({
    'Hand-specialised ceiling, random': yardstick('duel-ceiling'),
    'Cardwright, random': ours('random'),
    'Cardwright, medium': ours('medium'),
    'Cardwright, hard': ours('hard'),
    'boardgame.io, random': yardstick('duel-boardgameio'),
  });
  const [ceiling, peer] = [rates['Hand-specialised ceiling, random'], rates['boardgame.io, random']];
  report([
    ['Card Fantasy Classic, one thread', 'Games a second', '× ceiling', '× boardgame.io'],
    ...Object.entries(rates).map(([name, rate]) => [name, rate, rate / ceiling, rate / peer]),
  ]);
  say(
    'The last column flatters Cardwright: boardgame.io keeps an immutable history, which a simulation does not need.',
  );
}
