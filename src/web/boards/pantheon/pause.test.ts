import { expect, test } from 'vitest';
import { pause } from './pause.ts';

const unit = { card: 0, seat: 0, serial: 1, zone: 'board' };
const blow = { type: 'attacks', unit, target: unit, cause: null };
const trigger = (ability) => ({ type: 'triggered', unit, by: unit, cause: { ability, unit } });
const hit = (ability) => ({ type: 'damaged', unit, cause: ability && { ability, unit } });
const strike = (ability) => [blow, hit(null), trigger(ability), hit(ability)];

/** The time on screen of each event of a fight. */
function pausesOf(events) {
  const frames = [{ type: 'fight' }, ...events].map((event) => ({ event, view: { phase: 'fight' } }));
  return frames.map(({ event }, at) => pause(event, frames[at + 1]?.event, frames.slice(0, at + 1))).slice(1);
}

const long = Array.from({ length: 100 }, (_, at) => strike(`ability ${at % 10}`)).flat();

test('a fight of 400 events takes under a minute, and starts at the pace of a short one', () => {
  const pauses = pausesOf(long);
  expect(pauses.reduce((sum, time) => sum + time)).toBeLessThan(55_000);
  expect(pauses.slice(0, 8)).toEqual([340, 400, 700, 400, 340, 400, 700, 400]);
});

test('an ability that first acts late in a fight can still be read', () => {
  expect(pausesOf([...long, trigger('new')]).at(-1)).toBeGreaterThan(450);
});
