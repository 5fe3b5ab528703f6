import { expect, test } from 'vitest';
import { gamePictures } from '../../src/sheets/pictures.ts';
import { smallGame } from './small-game.ts';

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
