import { expect, test } from 'vitest';
import { scoreFit } from './score-fit.ts';

function fitOf(rows) {
  const cards = rows.map(([cost], id) => ({ id, stats: { cost } }));
  return scoreFit(
    cards,
    rows.map(([, score, impact], id) => ({ id, score, impact })),
  );
}

test('cards are compared only with others of their cost', () => {
  // Dearer cards score more and help less, but within each cost the score is exactly right.
  const rows = [1, 2].flatMap((cost) => [0, 1, 2].map((step) => [cost, 100 * cost + step, step / 100 - cost]));
  expect(fitOf([...rows, [9, 5, 5]])).toMatchObject({ correlation: expect.closeTo(1), cards: 6, byCost: true });
});

test("the interval is Fisher's", () => {
  const fit = fitOf([2, 1, 4, 3, 5].map((impact, score) => [1, score, impact]));
  expect([fit.correlation, fit.low, fit.high].map((value) => value.toFixed(3))).toEqual(['0.800', '-0.280', '0.986']);
  expect(fit.byCost).toBe(false);
});

test('there is no figure when the cards are too few or too alike', () => {
  expect(fitOf([1, 2, 3, 4, 5].map((cost) => [cost, cost, cost]))).toBeNull();
  expect(fitOf([1, 2, 3, 4, 5].map((impact) => [1, 7, impact]))).toBeNull();
});
