import { expect, test } from 'vitest';
import { outlookOf } from './wording.ts';

test.each([
  [[], 'No change is needed: on a closer look it wins 1 fewer match in 100.'],
  [['ogre'], 'It needs no change of its own: once the other cards are changed, it wins 1 fewer match in 100.'],
  [
    ['imp'],
    'As measured, it wins 9 fewer matches in 100. With this change it wins 1 fewer match in 100. That is fair.',
  ],
])('a weak card that comes out fair after changes to %j says why', (changed, words) => {
  const measured = (impact) => ({ cards: [{ id: 'imp', impact }] });
  const tuning = { changes: changed.map((id) => ({ id })), verified: measured(-0.01), outside: [], borderline: [] };
  expect(outlookOf({ tuning, before: measured(-0.09) }, ['match', 'matches'], 'imp')).toBe(words);
});
