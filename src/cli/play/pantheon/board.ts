import type { Game } from '../../../core/game.ts';
import type { Move } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import { FIGHT, firstOf, kindOf, PLAY } from '../../../rulesets/pantheon/moves.ts';
import type { Pantheon } from '../../../rulesets/pantheon/pantheon.ts';
import type { PantheonEvent, PantheonView } from '../../../rulesets/pantheon/view.ts';
import type { Board, FollowUp } from '../board.ts';
import { choose, numbered } from '../choice.ts';
import { readCards } from '../read-cards.ts';
import { readShopMove } from './read.ts';
import { RunText } from './show.ts';

const HELP = [
  'Buy cards, play them to your army, and fight. Cards attack from the first to the last, and three copies merge.',
  '  buy 2      (b 2)    take card 2 of the shop into your hand',
  '  play 1 3   (p 1 3)  put card 1 of your hand in place 3; with no place, last',
  '  move 3 1   (m 3 1)  move card 3 of your army to place 1',
  '  sell 2     (s 2)    sell card 2 of your army; or sell hand 2',
  '  reroll (r)   freeze (z)   raise (u)   new cards; keep these for next turn; a higher tier',
  '  fight, end (f, e)   end your turn',
  '  map   read NAME   log                 the route; any card; the last fight in full',
  "A card's name, or the start of it, works in place of its number.",
];

/** What is told of a fight unless `log` is asked for. */
const HIGHLIGHTS: ReadonlySet<string> = new Set(['fight', 'attacks', 'triggered', 'died', 'reborn']);

const FIGHT_ANYWAY: FollowUp = {
  shown: ['Cards in your hand do not fight, and you could still play one.'],
  prompt: 'Fight anyway? (yes or no)',
  help: ['Type yes to fight, or no to go back to the shop.'],
  read: (typed) => [FIGHT, undefined][choose('reply', typed, [['yes', 'fight', 'f'], ['no']])],
};

const isShopping = ({ phase, choice, offer }: PantheonView): boolean =>
  phase === 'shop' && choice === null && offer === null;

export function pantheonBoard({ cards }: Game, game: Pantheon): Board<PantheonView, PantheonEvent> {
  const text = new RunText(game, cards);
  let lastFight: string[] = [];
  let fighting = false;
  let opened = false;

  const offered = ({ choice, offer }: PantheonView): readonly number[] =>
    choice?.options.map(({ card }) => card) ?? offer?.cards ?? [];

  function question(view: PantheonView, moves: readonly Move[]): string[] {
    const { choice, offer } = view;
    if (choice === null && offer === null) return [...text.army(view), ...text.ahead(view, moves.map(firstOf))];
    if (choice === null) return [...text.army(view), `Take a ${offer?.kind}:`, ...text.offered(offered(view))];
    const labels = numbered(moves.map((move) => game.label(view, move)));
    const isNew = choice.options[0].zone === 'gone';
    return [
      `${cards[choice.card].title}: ${capitalise(choice.text)}.`,
      ...(isNew ? text.offered(offered(view)) : labels),
    ];
  }

  return {
    help: HELP,
    show(view, moves) {
      const opening = opened ? [] : [text.opening(view), ''];
      opened = true;
      return [...opening, ...(isShopping(view) ? text.shop(view) : question(view, moves))];
    },
    read(typed, view, moves) {
      if (isShopping(view)) {
        const move = readShopMove(game.content, cards, view, typed);
        return move === FIGHT && moves.some((legal) => kindOf(legal) === PLAY) ? FIGHT_ANYWAY : move;
      }
      const names =
        offered(view).length > 0
          ? offered(view).map((card) => [cards[card]?.title ?? 'yourself'])
          : moves.map((move) => [view.route[view.path.length][firstOf(move)].name]);
      const kind = offered(view).length > 0 ? 'card' : 'fight';
      return moves[choose(kind, typed.replace(/^(take|choose|go) /, ''), names)];
    },
    aside(typed, view) {
      if (typed === 'map') return [text.opening(view), ...text.map(view)];
      if (typed === 'log') return lastFight.length > 0 ? lastFight : ['There has been no fight yet.'];
      // On its own, that letter rerolls.
      if (typed === 'r') return undefined;
      return readCards(typed, {
        inSight: [...view.enemy, ...view.army, ...view.hand, ...view.shop].map(({ card }) => card),
        all: [...cards.keys()],
        namesOf: (card) => [cards[card].title, cards[card].id],
        show: (shown) => text.printed(shown),
      });
    },
    tell(event) {
      const line = game.describe(event);
      if (event.type === 'fight') [fighting, lastFight] = [true, []];
      if (event.type === 'fought') {
        fighting = false;
        const left = event.survivors.flat();
        return ['', left.length === 0 ? line : `${line} Left standing: ${text.briefly(left)}.`];
      }
      if (!fighting) return line === '' || event.type === 'offered' || event.type === 'travelled' ? [] : [line];
      const shown = event.type === 'fight' || event.type === 'attacks' ? line : `  ${line}`;
      lastFight.push(shown);
      return HIGHLIGHTS.has(event.type) ? [shown] : [];
    },
  };
}
