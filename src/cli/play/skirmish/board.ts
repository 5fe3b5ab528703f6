import type { UnitView } from '../../../abilities/perspective/view.ts';
import { ACTIVATED } from '../../../abilities/triggers.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { describeSkirmishEvent } from '../../../rulesets/skirmish/words.ts';
import type { Board } from '../board.ts';
import { numbered } from '../choice.ts';
import { type Readable, readCards } from '../read-cards.ts';
import { menuOf, namesOf } from './menu.ts';
import { MoveReader } from './read.ts';
import { ENEMY, ME, showCard, showTable } from './show.ts';

function heading({ catalogue }: Skirmish, { choice, draft }: SkirmishView): string {
  if (draft !== null) return `pick card ${draft.picked.length + 1} of ${draft.size} for your deck:`;
  if (choice === null) return 'your moves:';
  const progress = choice.count > 1 ? ` (${choice.picked.length + 1} of ${choice.count})` : '';
  return `${catalogue.cards[choice.card].name} says "${choice.text}". choose${progress}:`;
}

function readable(game: Skirmish, { sides, draft }: SkirmishView): Readable {
  const cardsOf = (units: readonly UnitView[]): CardIndex[] => units.map(({ card }) => card);
  const hand = cardsOf(sides[ME].hand ?? []);
  return {
    inSight: draft?.picked ?? [...cardsOf(sides[ENEMY].board), ...cardsOf(sides[ME].board), ...hand],
    all: [...game.catalogue.cards.keys()],
    hand,
    namesOf: (card) => namesOf(game, card),
    show: (cards) => cards.map((card) => showCard(game, card)),
  };
}

export function skirmishBoard(game: Skirmish): Board<SkirmishView, SkirmishEvent> {
  const { catalogue } = game;
  const byName = { ...catalogue, cards: catalogue.cards.map((card) => ({ ...card, title: card.name })) };
  return {
    help: [
      'A card is shown as {name: attack,defense}, with ! once it is active.',
      'Type the number of one of your moves, or:',
      '  play 2       (p 2)    play card 2 of your hand',
      "  attack 1 3   (a 1 3)  your card 1 attacks the enemy's card 3",
      '  attack 1 enemy        your card 1 attacks the enemy',
      ...((catalogue.moments >> ACTIVATED) & 1 ? ['  use 1        (u 1)    activate your card 1'] : []),
      '  end          (e)      end your turn',
      '  read         (r)      say what the cards do; or read NAME',
      "A card's name, or the start of it, works in place of its number.",
    ],
    show: (view, moves) => [
      ...(view.draft === null ? [...showTable(game, view), ''] : []),
      heading(game, view),
      ...numbered(menuOf(game, view, moves).map(({ label }) => label)),
    ],
    read: (typed, view, moves) => new MoveReader(game, view, moves).read(typed),
    aside: (typed, view) => readCards(typed, readable(game, view)),
    tell(event) {
      const text = describeSkirmishEvent(byName, event, ME, 2);
      return event.type === 'turn' || event.type === 'ended' ? ['', text] : text === '' ? [] : [text];
    },
  };
}
