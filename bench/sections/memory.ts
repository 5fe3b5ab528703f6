import { type Measure, medians, peakMemory, report } from '../measure.ts';

const after = (games: number): Measure => peakMemory({ game: 'fantasy', bots: 'random', games, workers: 2 });

export default async function memory(): Promise<void> {
  const { few, many } = await medians({ few: after(1_000_000), many: after(20_000_000) }, 3);
  report([
    ['Classic, two workers', '1M games', '20M games', 'Ratio'],
    ['Peak memory, MB', few, many, many / few],
  ]);
}
