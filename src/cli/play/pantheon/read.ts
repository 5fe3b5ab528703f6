/** Turns what was typed into a move. */

import type { Card } from '../../../core/cards.ts';
import { InputError } from '../../../core/errors.ts';
import type { Move } from '../../../core/ruleset.ts';
import { capitalise, unknown } from '../../../core/words.ts';
import type { Content } from '../../../rulesets/pantheon/content.ts';
import { type Action, moveOf } from '../../../rulesets/pantheon/moves.ts';
import { obstacleTo } from '../../../rulesets/pantheon/play/obstacles.ts';
import type { PantheonView, PieceView } from '../../../rulesets/pantheon/view.ts';
import { choose, END_WORDS } from '../choice.ts';

const VERBS = ['buy', 'play', 'sell', 'move', 'reroll', 'freeze', 'raise', 'fight'] as const;
type Verb = (typeof VERBS)[number];

const SHORT: ReadonlyMap<string, Verb> = new Map([
  ['b', 'buy'],
  ['p', 'play'],
  ['s', 'sell'],
  ['m', 'move'],
  ['r', 'reroll'],
  ['roll', 'reroll'],
  ['z', 'freeze'],
  ['thaw', 'freeze'],
  ['u', 'raise'],
  ['upgrade', 'raise'],
  ['f', 'fight'],
]);

/** Splits `satyr at 2` or `1 2` into the card and the place. */
function withPlace(text: string): [card: string, place: number | undefined] {
  const [, card = text, place] = /^(.+?) (?:(?:at|to|in) )?(\d+)$/.exec(text) ?? [];
  return [card, place === undefined ? undefined : Number(place) - 1];
}

function checked(place: number, places: number): number {
  if (place >= 0 && place < places) return place;
  throw new InputError(`Choose a place from 1 to ${places}.`);
}

function readAction(cards: readonly Card[], view: PantheonView, verb: Verb, text: string): Action {
  const find = (where: 'shop' | 'hand' | 'army', typed: string): number => {
    const pieces: readonly PieceView[] = view[where];
    if (pieces.length === 0) throw new InputError(`${where === 'shop' ? 'The' : 'Your'} ${where} is empty.`);
    if (typed === '' && pieces.length === 1) return 0;
    return choose(
      `card of the ${where}`,
      typed,
      pieces.map(({ card }) => [cards[card].title, cards[card].id]),
    );
  };
  switch (verb) {
    case 'buy':
      return { kind: 'buy', shop: find('shop', text) };
    case 'sell': {
      const from = /^hand\b/.test(text) ? 'hand' : 'army';
      return { kind: 'sell', from, index: find(from, text.replace(/^hand\b ?/, '')) };
    }
    case 'play': {
      const [card, place = view.army.length] = withPlace(text);
      const hand = find('hand', card);
      return {
        kind: 'play',
        hand,
        place: 'attack' in cards[view.hand[hand].card].stats ? checked(place, view.army.length + 1) : 0,
      };
    }
    case 'move': {
      const [card, place] = withPlace(text);
      if (place === undefined) throw new InputError('Give the card and its new place, as in "move 3 1".');
      return { kind: 'move', from: find('army', card), to: checked(place, view.army.length) };
    }
    default:
      if (text !== '') throw new InputError(`Type just "${verb}".`);
      return { kind: verb };
  }
}

export function readShopMove(content: Content, cards: readonly Card[], view: PantheonView, typed: string): Move {
  const [, word = '', text = ''] = /^([^\d ]*) ?(.*)$/.exec(END_WORDS.includes(typed) ? 'fight' : typed) ?? [];
  const verb = VERBS.find((known) => known === word) ?? SHORT.get(word);
  if (word === '') throw new InputError(`Say what to do, as in "buy ${text || 1}" or "fight", or type help.`);
  if (verb === undefined) throw new InputError(capitalise(unknown('command', word, [...VERBS, 'map', 'read', 'log'])));
  const action = readAction(cards, view, verb, text);
  const obstacle = obstacleTo(content, view, action);
  if (obstacle !== undefined) throw new InputError(obstacle);
  return moveOf(action);
}
