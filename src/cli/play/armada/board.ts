import { InputError } from '../../../core/errors.ts';
import type { CardIndex, Move } from '../../../core/ruleset.ts';
import { capitalise, series } from '../../../core/words.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';
import type { Board, FollowUp } from '../board.ts';
import { choose, chooseAmong, numbered } from '../choice.ts';
import { type Entry, heldBack, menuOf, namesOf, slotIn } from './menu.ts';
import { nameOf, seatOf, showCard, showShip, showTable, titleOf } from './show.ts';

function inSlot({ moves }: Entry, typed: string): Move {
  const move = moves.find((one) => String(slotIn(one)) === typed.replace(/^slot /, ''));
  if (move === undefined)
    throw new InputError(
      `Choose an empty slot: ${series(
        moves.map((one) => String(slotIn(one))),
        'or',
      )}.`,
    );
  return move;
}

/** Asks for a ship's slot. The answer is the slot's own number; if that is taken, 1 is the first that is empty. */
function slotQuestion(game: Armada, view: ArmadaView, entry: Entry): FollowUp {
  const { ships } = view.bases[view.bases[seatOf(view)].facing];
  const shown = entry.moves.map(slotIn).map((slot) => {
    const rival = ships[slot - 1];
    return `${slot} - facing ${rival === null ? 'the base' : showShip(game, view, rival)}`;
  });
  return {
    prompt: 'Slot',
    shown: ['Which slot?', ...shown],
    help: ['Type the number of an empty slot, or back.'],
    read: (typed) => (typed === 'back' ? undefined : typed === '1' ? entry.moves[0] : inSlot(entry, typed)),
  };
}

function readMove(game: Armada, typed: string, view: ArmadaView, moves: readonly Move[]): Move | FollowUp {
  const menu = menuOf(game, view, moves);
  const held = view.choice === null ? heldBack(game, view, moves) : [];
  const bare = typed.replace(/^(play|p|use|u|activate|choose|launch) (?=\S)/, '');
  const isName = menu.some(({ names }) => names.some((name) => name.toLowerCase() === bare));
  const [, what = bare, slot] =
    (!isName && !/^face\b/.test(bare) && /^(.+?)[ ,]+(?:(?:in|at|slot) )*(\d+)$/.exec(bare)) || [];
  const options = /^\d*$/.test(what) ? menu : [...menu, ...held];
  const found =
    options[
      chooseAmong(
        'move',
        what,
        options.map(({ names }) => names),
      )
    ];
  if ('reason' in found) throw new InputError(`You cannot play ${found.names[0]} now. ${found.reason}`);
  if (!found.ship && slot !== undefined)
    throw new InputError('That move takes no slot. Type just its number or its name.');
  if (slot !== undefined) return inSlot(found, slot);
  return found.moves.length === 1 ? found.moves[0] : slotQuestion(game, view, found);
}

/** `read` alone gives the text of every card in play, and `read NAME` that of any card. */
function readCards(game: Armada, name: string, view: ArmadaView): string[] {
  const show = (cards: readonly CardIndex[]): string[] => [...new Set(cards.map((card) => showCard(game, view, card)))];
  if (name === '') {
    const inPlay = view.bases.flatMap(({ ships, structures, flagship }) => [...ships, ...structures, flagship]);
    const shown = show([...inPlay, view.environment].flatMap((piece) => piece?.card ?? []));
    return shown.length > 0 ? shown : ['There are no cards in play yet.'];
  }
  if (/^\d+$/.test(name)) throw new InputError("Type read and a card's name, or the start of it.");
  const cards = [...view.extras.map(({ index }) => index), ...game.content.cards.keys()];
  return show([
    cards[
      choose(
        'card',
        name,
        cards.map((card) => namesOf(game, view, card)),
      )
    ],
  ]);
}

function showScrapyards(game: Armada, view: ArmadaView): string[] {
  return view.sides.map(
    ({ discard }, seat) =>
      `${capitalise(nameOf(view, seat))}: ${discard.map((card) => titleOf(game, view, card)).join(', ') || 'nothing'}`,
  );
}

function heading(game: Armada, view: ArmadaView): string {
  const { choice } = view;
  if (choice === null) return 'Your moves:';
  const progress = choice.count > 1 ? ` (${choice.picked.length + 1} of ${choice.count})` : '';
  return `${titleOf(game, view, choice.card)}: ${choice.text}${progress}.`;
}

export function armadaBoard(game: Armada): Board<ArmadaView, ArmadaEvent> {
  return {
    help: [
      'Bring every enemy base to 0. When you end your turn, each of your ships hits the ship in the same slot, or the',
      'base if that slot is empty. A ship is shown as attack/defense, with ! if it will attack and * if it is a flagship.',
      'Energy that you do not spend is kept. Type the number or the name of one of your moves, or:',
      '  2 4          make move 2, putting the ship in slot 4',
      '  end   (e)    attack, and end your turn',
      ...(game.seats > 2 ? ['  face 3       turn to attack player 3'] : []),
      '  read  (r)    say what the cards in play do; or read NAME',
      '  scrap        list the scrapyards',
    ],
    show(view, moves) {
      const held = view.choice === null ? heldBack(game, view, moves) : [];
      return [
        ...(view.choice === null ? [...showTable(game, view), ''] : []),
        ...(held.length > 0 ? ['Not playable now:', ...held.map(({ label }) => `  ${label}`), ''] : []),
        heading(game, view),
        ...numbered(menuOf(game, view, moves).map(({ label }) => label)),
      ];
    },
    read: (typed, view, moves) => readMove(game, typed, view, moves),
    aside(typed, view) {
      if (/^scrap(yards?)?$/.test(typed)) return showScrapyards(game, view);
      const asked = /^(?:read|r)(?: (.*))?$/.exec(typed);
      return asked === null ? undefined : readCards(game, asked[1] ?? '', view);
    },
    tell(event, text) {
      // An ability's own line has just said what energy it makes.
      if (text === '' || (event.type === 'gained' && event.cause !== null && event.amount > 0)) return [];
      return ['turn', 'defeated', 'ended'].includes(event.type) ? ['', text] : [text];
    },
  };
}
