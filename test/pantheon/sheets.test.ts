import { expect, test } from 'vitest';
import { Knobs } from '../../src/lab/tune/knobs.ts';
import { gamePictures } from '../../src/sheets/pictures.ts';
import { problemsOf, smallGame } from './small-game.ts';

test('the small game is sound', () => {
  expect(problemsOf()).toEqual([]);
});

test.each([
  [{ cards: ['fox,Fox,red,7,1,1,,'] }, 'cards.csv row 8, tier: the top tier is 6'],
  [{ cards: ['fox,Fox,red,1,1,,,'] }, 'cards.csv row 8, defense: a unit needs a defense above 0'],
  [{ relics: ['cat,Cat,purse'] }, 'relics.csv row 4, id: a card already has the id "cat"'],
  [{ relics: ['seed,Seed,grow'] }, 'row 4, abilities: a relic has no body, so the position "this"'],
  [{ relics: ['urn,Urn,last'], abilities: ['last,this dies,gain,1,,'] }, 'would never act. Try "friend dies"'],
  [{ encounters: ['x,,,,goul,'] }, 'encounters.csv row 7, board: unknown unit "goul". Did you mean "ghoul"?'],
  [{ encounters: ['x,,,,flag,'] }, '"flag" is not a unit'],
  [{ encounters: ['x,,,,ghoul 3/0,'] }, 'needs a defense above 0'],
  [{ encounters: ['x,,,,,'] }, 'row 7, board: give its cards'],
  [{ encounters: [`x,,,,${'ghoul|'.repeat(8)},`] }, '8 cards are too many. A board holds 7'],
  [{ encounters: ['x,,6,4,ghoul,'] }, 'row 7, to: "4" is too small. The least is 6'],
  [{ encounters: ['x,,,,ghoul,20'] }, 'Write the change with a % sign'],
  [{ encounters: ['x,boss,2,4,ghoul,'] }, 'never met'],
  [{ settings: ['tier prices,5 | cheap'] }, '"cheap" must be a whole number'],
  [{ settings: ['elite chance,150%'] }, 'must be from 0% to 100%'],
])('%j is reported', (added, message) => {
  expect(problemsOf(added).join('\n')).toContain(message);
});

test.each([
  [{ encounters: ['id,kind,to,board', 'a,,13,ghoul', 'b,boss,,ghoul'] }, 'no fight can stand at depth 14'],
  [{ encounters: ['id,board', 'a,ghoul'] }, 'no boss can stand at depth 5, 10 or 15'],
  [{ mythologies: ['id', 'red', 'bleu'] }, 'row 3, tribe: unknown mythology "blue". Did you mean "bleu"?'],
  [{ levels: ['id,relics', 'hard,ghoul'] }, '"ghoul" is not a relic'],
  [{ cards: ['id,tier,defense', 'ghoul,2,1'] }, 'the first shop has nothing to sell'],
  [
    {
      settings: ['setting,value', 'ruleset,pantheon', 'mythologies,1'],
      cards: ['id,tribe,tier,defense', 'ghoul,red,1,1', 'elk,blue,2,1'],
    },
    'a run that draws "Blue" could have nothing in its first shop',
  ],
])('sheets such as %j are reported', (replaced, message) => {
  expect(problemsOf({}, replaced).join('\n')).toContain(message);
});

test('levels are modes, and scale enemies on top of their growth', () => {
  const { modes } = smallGame({}, { levels: ['id,enemy stats,lives,relics', 'mild,,,', 'dire,+100%,2,flag'] });
  expect(modes[1].summary).toBe(
    'Get through 15 fights with 2 lives, against enemies that are 100% stronger and have Flag.',
  );
  const stats = modes.map(({ ruleset }) =>
    ruleset.enemies.at(0, 3).board.map(({ attack, defense }) => [attack, defense]),
  );
  expect(stats).toEqual([[[2, 2]], [[5, 4]]]);
});

test("a relic's text suits a thing with no body", () => {
  const abilities = ['gift,this played,gain,2,,', 'toll,friend dies,gain,1,,'];
  const { cards } = smallGame({ relics: ['urn,Urn,gift | toll'], abilities });
  expect(cards.at(-1).text).toBe('When taken: gain 2 gold. When a friendly unit dies: gain 1 gold.');
});

test("tuning leaves tiers alone, and never takes a relic's row for a card's", () => {
  const game = smallGame();
  const knobs = new Knobs(game, () => false);
  const cells = (id) =>
    knobs.of(game.cards.findIndex((card) => card.id === id)).map(({ cell }) => `${cell.sheet} ${cell.column}`);
  expect(cells('dog')).toEqual(['cards attack', 'cards defense']);
  expect(cells('bag')).toEqual(['abilities values']);
});

test("an encounter's art is found as a card's is, and one that is blank or unknown gets none", () => {
  const encounters = [
    'id,kind,board,art',
    'one,,ghoul,Dark Cave',
    'two,,ghoul,',
    'three,,ghoul,nonsense',
    'king,boss,ghoul,king.png',
  ];
  const game = smallGame({}, { encounters });
  const images = new Map([['king.png', { path: 'king.png', bytes: Uint8Array.of(1) }]]);
  expect(gamePictures(game, images, new Map([['dark-cave', { body: '<path/>' }]])).others).toEqual({
    'Dark Cave': { kind: 'icon', name: 'dark-cave', body: '<path/>' },
    'king.png': { kind: 'image', url: 'data:image/png;base64,AQ==' },
  });
});
