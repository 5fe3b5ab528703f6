import { say } from '../../src/cli/output.ts';
import { installPeers, report } from '../measure.ts';
import { type Borne, bear, type Load } from '../online/load.ts';

const LOADS: Record<string, Load> = {
  '2,000 matches, a move every 2 s': { matches: 2000, gapMs: 2000, seconds: 20 },
  '200 matches, flat out': { matches: 200, gapMs: 0, seconds: 10 },
};

const figuresOf = ({ movesPerSecond, cpuMicrosPerMove, medianMs, p99Ms, peakMegabytes }: Borne): number[] => [
  movesPerSecond,
  cpuMicrosPerMove,
  medianMs,
  p99Ms,
  peakMegabytes,
];

export default async function online(): Promise<void> {
  installPeers();
  for (const [title, load] of Object.entries(LOADS)) {
    const [ours, peer] = [figuresOf(await bear('cardwright', load)), figuresOf(await bear('boardgameio', load))];
    report([
      [title, 'Moves a second', 'Server CPU µs a move', 'Median ms', '99th percentile ms', 'Peak MB'],
      ['Cardwright', ...ours],
      ['boardgame.io', ...peer],
      ['Ratio', ...ours.map((figure, at) => figure / peer[at])],
    ]);
  }
  say([
    'One run each, of Card Fantasy Classic on loopback, with a socket for each player and one bare client for both.',
    'Cardwright syncs each move to disk before it answers. boardgame.io keeps its matches in memory.',
  ]);
}
