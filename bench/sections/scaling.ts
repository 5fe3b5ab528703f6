import { type Measure, medians, report, simulated, yardstick } from '../measure.ts';

const ceiling = yardstick('duel-ceiling');
const ours = (workers: number): Measure =>
  simulated({ game: 'fantasy', bots: 'random', games: workers * 3_000_000, workers });

async function twoCeilings(): Promise<number> {
  const [one, other] = await Promise.all([ceiling(), ceiling()]);
  return one + other;
}

export default async function scaling(): Promise<void> {
  const rates = await medians({ ceiling, one: ours(1), twoCeilings, two: ours(2) });
  report([
    ['Classic, random, games a second', 'One', 'Two', 'Gain'],
    ['Copies of the ceiling', rates.ceiling, rates.twoCeilings, rates.twoCeilings / rates.ceiling],
    ['Cardwright workers', rates.one, rates.two, rates.two / rates.one],
  ]);
}
