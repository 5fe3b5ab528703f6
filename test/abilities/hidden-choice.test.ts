import { expect, test } from 'vitest';
import { chooseMove } from '../../src/bots/bots.ts';
import { Match } from '../../src/match/match.ts';
import type { SkirmishView } from '../../src/rulesets/skirmish/view.ts';
import { gameOf } from '../known-games.ts';

const seekersIn = (location: string, position: string) =>
  gameOf({
    settings: ['setting,value', 'ruleset,skirmish', 'starting hand,3'],
    cards: ['id,attack,defense,abilities,copies', 'seeker,1,1,seek,5', 'giant,9,9,,2'],
    abilities: [
      'id,trigger,effect,values,location,position,filter',
      `seek,this played,buff,+1 attack,${location},${position},attack > 5`,
    ],
  });

test.each([
  ['my hand', 'chosen'],
  ['my hand', 'chosen 2'],
  ['my deck', 'chosen 2'],
  ['enemy hand', 'chosen'],
])('in Skirmish, an onlooker cannot tell how many cards of %s could be %s', (location, position) => {
  const game = seekersIn(location, position);
  const shown = new Map<number, unknown>();
  for (let seed = 0; seed < 60; seed++) {
    const match = new Match<SkirmishView>(game, { seed: `${seed}`, setup: {}, players: ['person', 'person'] });
    const label = (move: number) => match.ruleset.label(match.view(0), move);
    const seen: unknown[] = [];
    match.watch('spectator', (frame) => seen.push(frame));
    match.play(0, match.moves(0).find((move) => /seeker/i.test(label(move))) as number);
    shown.set(match.view(0).choice.options.length, seen);
    for (let { choice } = match.view(0); choice !== null; { choice } = match.view(0)) {
      seen.push(match.waiting(), match.view('spectator'));
      expect(label(match.moves(0)[0])).toMatch(choice.options.length > 0 ? /^Choose/ : /^Go on/);
      match.play(0, chooseMove(match.ruleset, 'hard', 0, match.view(0), 'any'));
    }
  }
  for (const count of [1, 2]) expect(shown.get(count)).toEqual(shown.get(0));
  expect(shown.size).toBe(3);
});
