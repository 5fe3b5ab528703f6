import { expect, test } from 'vitest';
import { chooseMove } from '../../src/bots/bots.ts';
import { Match } from '../../src/match/match.ts';
import type { SkirmishView } from '../../src/rulesets/skirmish/view.ts';
import { gameOf } from '../known-games.ts';

const seekersIn = (location: string) =>
  gameOf({
    settings: ['setting,value', 'ruleset,skirmish', 'starting hand,3'],
    cards: ['id,attack,defense,abilities,copies', 'seeker,1,1,seek,5', 'giant,9,9,,2'],
    abilities: [
      'id,trigger,effect,values,location,position,filter',
      `seek,this played,buff,+1 attack,${location},chosen,attack > 5`,
    ],
  });

test.each(['my hand', 'my deck', 'enemy hand'])(
  'in Skirmish, an onlooker cannot tell whether none, one or two cards of %s pass a filter',
  (location) => {
    const game = seekersIn(location);
    const shown = new Map<number, unknown>();
    for (let seed = 0; seed < 60; seed++) {
      const match = new Match<SkirmishView>(game, { seed: `${seed}`, setup: {}, players: ['person', 'person'] });
      const { ruleset } = match;
      const play = match.moves(0).find((move) => /seeker/i.test(ruleset.label(match.view(0), move)));
      const frames = [];
      match.watch('spectator', (frame) => frames.push(frame));
      match.play(0, play);
      const { options } = match.view(0).choice;
      const seen = { frames: [...frames], waiting: match.waiting(), view: match.view('spectator') };
      shown.set(options.length, seen);
      expect(ruleset.label(match.view(0), match.moves(0)[0])).toMatch(options.length > 0 ? /^Choose/ : /^Go on/);
      match.play(0, chooseMove(ruleset, 'hard', 0, match.view(0), 'any'));
      expect(match.view(0).choice).toBeNull();
    }
    for (const count of [1, 2]) expect(shown.get(count)).toEqual(shown.get(0));
    expect(shown.size).toBe(3);
  },
);
