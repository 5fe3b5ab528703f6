import type { CardIndex } from '../../../core/ruleset.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { describeSkirmishEvent } from '../../../rulesets/skirmish/words.ts';
import type { Board } from '../board.ts';
import { choose, numbered } from '../choice.ts';
import { menuOf, namesOf } from './menu.ts';
import { MoveReader } from './read.ts';
import { ENEMY, ME, showCard, showTable } from './show.ts';

function heading({ catalogue }: Skirmish, { choice, draft }: SkirmishView): string {
  if (draft !== null) return `pick card ${draft.picked.length + 1} of ${draft.size} for your deck:`;
  if (choice === null) return 'your moves:';
  const progress = choice.count > 1 ? ` (${choice.picked.length + 1} of ${choice.count})` : '';
  return `${catalogue.cards[choice.card].name} says "${choice.text}". choose${progress}:`;
}

/** `read` alone gives the text of every card in sight, and `read NAME` that of any card in the game. */
function readCards(game: Skirmish, name: string, { sides, draft }: SkirmishView): string[] {
  const { cards } = game.catalogue;
  const show = (shown: readonly CardIndex[]): string[] => [...new Set(shown.map((card) => showCard(game, card)))];
  const hand = (sides[ME].hand ?? []).map(({ card }) => card);
  if (name === '') {
    const inPlay = [...sides[ENEMY].board, ...sides[ME].board].map(({ card }) => card);
    const shown = show(draft?.picked ?? [...inPlay, ...hand]);
    return shown.length > 0 ? shown : ['There are no cards to read yet.'];
  }
  if (/^\d+$/.test(name) && hand.length > 0)
    return show([
      hand[
        choose(
          'card of your hand',
          name,
          hand.map(() => []),
        )
      ],
    ]);
  const byName = new Map<string, CardIndex[]>();
  for (const [card, { name: own }] of cards.entries()) byName.set(own, [...(byName.get(own) ?? []), card]);
  const namesakes = [...byName.values()];
  return show(
    namesakes[
      choose(
        'card',
        name,
        namesakes.map((same) => same.flatMap((card) => namesOf(game, card))),
      )
    ],
  );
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
    aside(typed, view) {
      const asked = /^(?:read|r)(?: |(?=\d)|$)(.*)$/.exec(typed);
      return asked === null ? undefined : readCards(game, asked[1], view);
    },
    tell(event) {
      const text = describeSkirmishEvent(byName, event, ME, 2);
      return event.type === 'turn' || event.type === 'ended' ? ['', text] : text === '' ? [] : [text];
    },
  };
}
