import { report, yardstickResult } from '../measure.ts';

const [PAIRS, MATCHES] = [10, 200];

export default async function generator(): Promise<void> {
  const steps = await yardstickResult<{ power: number; score: number }[]>('deck-steps', `${PAIRS}`, `${MATCHES}`);
  report([
    ['Armada decks, hard bots', 'Score in %', 'Matches'],
    ...steps.map(({ power, score }) => [`Power ${power} v ${power - 1}`, 100 * score, PAIRS * MATCHES]),
  ]);
}
