import { expect, test } from 'vitest';
import { compose } from './compose.ts';
import { moodOf } from './moods.ts';
import { restraint } from './restraint.ts';

function bars(ruleset, seed, count = 48) {
  const piece = compose(moodOf(ruleset), seed);
  return Array.from({ length: count }, () => piece.next().value);
}

test.each(['', 'fantasy', 'skirmish'])('the music for "%s" keeps its key and its bars, and varies', (ruleset) => {
  const { key, scale, lead } = moodOf(ruleset);
  for (const seed of ['a', 'b', 'c', 'd']) {
    for (const { notes, seconds } of bars(ruleset, seed)) {
      expect(notes.filter(({ pitch, at }) => !scale.includes((pitch - key + 48) % 12) || at >= seconds)).toEqual([]);
    }
    const close = bars(ruleset, seed)[15].notes.filter(({ instrument }) => instrument === lead);
    expect(close.map(({ pitch }) => pitch)).toEqual([key + 12]);
  }
  expect(bars(ruleset, 'a', 16)).not.toEqual(bars(ruleset, 'b', 16));
  expect(bars(ruleset, 'a', 112).slice(96)).not.toEqual(bars(ruleset, 'a', 16));
});

test('a flood of cues is thinned, and cues at the pace of play are all heard', () => {
  const heard = (count, gap) => Array.from({ length: count }, (_, at) => at * gap).filter(restraint()).length;
  expect(heard(5000, 0)).toBe(1);
  expect(heard(5000, 0.002)).toBe(30);
  expect(heard(20, 0.4)).toBe(20);
});
