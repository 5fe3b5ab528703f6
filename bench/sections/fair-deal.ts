import { medians, report, yardstick } from '../measure.ts';

export default async function fairDeal(): Promise<void> {
  const { slowest } = await medians({ slowest: yardstick('slowest-deal') });
  report([
    ['Classic, all 1,716 decks', 'Milliseconds'],
    ['Slowest fair deal, from a cold start', slowest],
  ]);
}
