import { say } from '../../src/cli/output.ts';
import { installPeers, median, report } from '../measure.ts';
import { type Borne, bear, type Load } from '../online/load.ts';

const LOADS: Record<string, Load & { readonly runs: number }> = {
  '2,000 matches, a move every 2 s': { matches: 2000, gapMs: 2000, seconds: 20, runs: 1 },
  '200 matches, flat out': { matches: 200, gapMs: 0, seconds: 6, runs: 5 },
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
    const runs: [ours: number[][], peer: number[][]] = [[], []];
    for (let run = 0; run < load.runs; run++) {
      runs[0].push(figuresOf(await bear('cardwright', load)));
      runs[1].push(figuresOf(await bear('boardgameio', load)));
    }
    const [ours, peer] = runs.map((all) => all[0].map((_, at) => median(all.map((figures) => figures[at]))));
    report([
      [title, 'Moves a second', 'Server CPU µs a move', 'Median ms', '99th percentile ms', 'Peak MB'],
      ['Cardwright', ...ours],
      ['boardgame.io', ...peer],
      ['Ratio', ...ours.map((figure, at) => figure / peer[at])],
    ]);
    say(
      `Ratio of moves a second, run by run: ${runs[0].map(([rate], at) => (rate / runs[1][at][0]).toFixed(2)).join(', ')}`,
    );
  }
  say([
    'Card Fantasy Classic on loopback, with a socket for each player and one bare client for both.',
    'Cardwright syncs each move to disk before it answers. boardgame.io keeps its matches in memory.',
  ]);
}
