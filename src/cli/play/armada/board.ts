import { capitalise } from '../../../core/words.ts';
import type { Armada } from '../../../rulesets/armada/armada.ts';
import type { ArmadaEvent, ArmadaView } from '../../../rulesets/armada/view.ts';
import type { Board } from '../board.ts';
import { numbered } from '../choice.ts';
import { type Readable, readCards } from '../read-cards.ts';
import { heldBack, menuOf, namesOf } from './menu.ts';
import { readMove } from './read.ts';
import { nameOf, showCard, showTable, titleOf } from './show.ts';

function readable(game: Armada, view: ArmadaView): Readable {
  const inPlay = view.bases.flatMap(({ ships, structures, flagship }) => [...ships, ...structures, flagship]);
  return {
    inSight: [...inPlay, view.environment].flatMap((piece) => piece?.card ?? []),
    all: [...view.extras.map(({ index }) => index), ...game.content.cards.keys()],
    namesOf: (card) => namesOf(game, view, card),
    show: (cards) => cards.map((card) => showCard(game, view, card)),
  };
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
    aside: (typed, view) =>
      /^scrap(yards?)?$/.test(typed) ? showScrapyards(game, view) : readCards(typed, readable(game, view)),
    tell(event, text) {
      // An ability's own line has just said what energy it makes.
      if (text === '' || (event.type === 'gained' && event.cause !== null && event.amount > 0)) return [];
      return ['turn', 'defeated', 'ended'].includes(event.type) ? ['', text] : [text];
    },
  };
}
