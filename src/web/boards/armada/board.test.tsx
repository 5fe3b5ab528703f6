import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { progressIn, standingOf } from '../../../profile/fleet/progress.ts';
import { NEW_PROFILE } from '../../../profile/profile.ts';
import { picturesOf } from '../../../sheets/pictures.ts';
import { Gains } from '../../hangar/Rewards.tsx';
import { heldSpot } from '../table/spots.ts';
import { Board } from './Board.tsx';
import { pairOf } from './field/camera.ts';
import { offersOf } from './offers.ts';
import { pause } from './pause.ts';
import { captainSpot, slotSpot } from './spots.ts';
import { duel, game, moveCalled } from './test-duel.ts';
import { glossaryOf } from './traits.ts';

const pictures = picturesOf(game.cards, new Map(), new Map([['sword', { body: '' }]]));

/** What the board is handed, for any viewer, after moves with these words. */
function tableAfter(teams, viewer, ...script) {
  const match = duel(teams);
  const frames = [];
  match.watch(viewer, (frame) => frames.push(frame));
  for (const words of script) {
    const [mover] = match.waiting();
    match.play(mover, moveCalled(match, match.view(mover), match.moves(mover), words));
  }
  const moves = viewer === 'spectator' ? [] : match.moves(viewer);
  const seat = viewer === 'spectator' ? 0 : viewer;
  const names = ['Ann', 'Ben', 'Cy', 'Di'];
  const activity = moves.length > 0 ? 'choosing' : 'waiting';
  return { game, pictures, mode: match.mode, seat, names, frames, view: match.view(viewer), moves, activity };
}

const held = ({ view, seat }, title) =>
  heldSpot(view.bases[seat].hand.findIndex(({ card }) => game.cards[card].title === title));
const labels = (table) =>
  [...renderToStaticMarkup(<Board {...table} />).matchAll(/aria-label="(.*?)"/g)].map(([, label]) => label);
const END = 'your turn';

test('a person in the third seat is offered slots, a reason, and the other enemy', () => {
  const table = tableAfter([1, 2, 1, 2], 2, END, END);
  const offers = offersOf(table, held(table, 'Gunboat'));
  const lit = [...offers].flatMap(([spot, { light }]) => (light === 'target' ? spot : []));
  expect(lit).toEqual([0, 1, 2, 3, 4, 5, 6].map((slot) => slotSpot(2, slot)));
  expect(offers.get(held(table, 'Titan'))).toEqual({ note: 'It needs 7 red energy, and you have 3.' });
  const faced = table.view.bases[2].facing;
  expect([0, 1, 2, 3].filter((seat) => offers.has(captainSpot(seat)))).toEqual([4 - faced]);
  expect(pairOf(table)).toEqual({ near: 2, far: faced });
});

test('an action with nothing to act on is not lit, until there is something', () => {
  const offer = (table) => offersOf(table, undefined).get(held(table, 'Bolt'));
  expect(offer(tableAfter([1, 2], 1, END))).toEqual({ note: 'It would do nothing now.', futile: expect.any(Number) });
  expect(offer(tableAfter([1, 2], 1, 'Gunboat', END))).toMatchObject({ light: 'ready' });
});

test('the table follows the turn with the viewer’s team near, and stays on a base that explodes', () => {
  const watching = tableAfter([1, 2, 1, 2], 3, END);
  expect(pairOf(watching).near).toBe(1);
  expect(pairOf(watching, 3)).toEqual({ near: 3, far: pairOf(watching).far });
  const doomed = tableAfter([1, 2, 3, 4], 0, 'Doom');
  expect(pairOf(doomed)).toEqual({ near: 0, far: 2 });
  expect(pairOf({ ...doomed, activity: 'showing' })).toEqual({ near: 0, far: 1 });
});

test('a choice brings a fleet that has targets onto the table', () => {
  const table = tableAfter([1, 2, 3, 4], 0, END, END, 'Gunboat', END, 'Gunboat', END, 'Bolt');
  expect([table.view.bases[0].facing, pairOf(table).far]).toEqual([1, 2]);
  expect(renderToStaticMarkup(<Board {...table} />)).toContain('All 2 targets');
});

test('the turns of three others take less time to watch than two would in a duel of two', () => {
  const wait = (teams) =>
    tableAfter(teams, 0, END, ...teams.slice(1).flatMap(() => ['Gunboat', END]))
      .frames.filter(({ view }) => view.active !== 0)
      .reduce((ms, frame, at, frames) => ms + pause(frame.event, frames[at + 1]?.event, [frame]), 0);
  for (const teams of [
    [1, 2, 1, 2],
    [1, 2, 3, 4],
  ])
    expect(wait(teams)).toBeLessThan(2 * wait([1, 2]));
});

test('keywords are explained in the words of a space duel', () => {
  const meanings = glossaryOf({ text: 'Poison, Lifesteal, Trample.' }).map(({ summary }) => summary);
  expect(meanings).toEqual(
    [/any ship/, /owner’s base\.$/, /owner’s base\.$/].map((words) => expect.stringMatching(words)),
  );
});

test('a winner whose base fell is told why the reward is smaller', () => {
  const port = { key: 'small', fleet: game.fleet };
  const progress = progressIn(NEW_PROFILE, port);
  const berth = { ...port, progress, standing: standingOf(progress) };
  const reward = { experience: 30, levels: [1, 1], cards: [], components: {}, modules: [], medals: [] };
  const told = (kind) => renderToStaticMarkup(<Gains berth={berth} reward={{ ...reward, kind }} />).includes('smaller');
  expect(['fallen', 'won'].map(told)).toEqual([true, false]);
});

test('a spectator has no hand and no moves, and is nobody', () => {
  const table = tableAfter([1, 2, 1, 2], 'spectator', 'Gunboat');
  const said = labels(table);
  expect(said).toContain('Player 1’s ships');
  expect(said).toContainEqual(expect.stringMatching(/^Player 2, Ben, Team 2, faced\. 20 hit points/));
  expect(said.filter((label) => /\bYour?\b/.test(label))).toEqual([]);
  expect(offersOf(table, undefined).size).toBe(0);
});
