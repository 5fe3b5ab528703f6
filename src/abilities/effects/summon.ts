/** The effect that puts new cards on a board. */
import { setStat } from '../play/layers.ts';
import { boardHasRoom, summon } from '../play/movement.ts';
import { MOST_WORK } from '../play/queue.ts';
import type { Scope } from '../play/scope.ts';
import { ATTACK, GONE, LASTING } from '../play/unit.ts';
import { printedWorth } from '../worth/worth.ts';
import type { Effect } from './effect.ts';
import { type EffectDefinition, ON_BOARD } from './effect.ts';
import type { Values } from './values.ts';

const roomOnBoard = (scope: Scope, seat: number): number =>
  scope.catalogue.dialect.boardLimit - scope.table.sides[seat].board.length;

function summoning(values: Values): Effect {
  const source = values.card(true);
  const count = values.amount(1);
  const stats = values.left > 0 ? values.stats() : [];
  /** The name with the stats that are given in place of those printed: `X/2 Wolf`, `random Beast with 5 attack`. */
  const named = (name: string, amounts: readonly string[]): string => {
    const given = stats.map(({ name: stat }, at) => `${amounts[at]} ${stat}`);
    if (source.card === undefined) return given.length === 0 ? name : `${name} with ${given.join(' and ')}`;
    const numbers = values.reading.library.cards[source.card].numbers.slice(0, 2).map(String);
    for (const [at, { field }] of stats.entries()) numbers[field - ATTACK] = amounts[at];
    return name.replace(/^\S+/, numbers.join('/'));
  };
  return {
    amounts: [count, ...stats.map(({ amount }) => amount)],
    apply(scope, player, amounts) {
      const seat = player.owner;
      for (let made = 0; made < amounts[0] && boardHasRoom(scope, seat) && scope.work <= MOST_WORK; made++) {
        const card = source.draw(scope);
        if (card === undefined) return;
        const unit = scope.make(card, seat, GONE);
        for (let at = 0; at < stats.length; at++)
          setStat(scope, unit, stats[at].field, Math.max(0, amounts[at + 1]), LASTING);
        summon(scope, unit, seat);
      }
    },
    say(words) {
      const amounts = stats.map(({ amount }) => words.amount(amount));
      return `${words.order('summon')} ${words.several(count, named(source.one, amounts), named(source.many, amounts))}`;
    },
    worth(scope, player, amounts) {
      const card = source.typical(scope);
      const gains = stats.reduce((sum, { field }, at) => sum + amounts[at + 1] - card.numbers[field - ATTACK], 0);
      return Math.max(0, Math.min(amounts[0], roomOnBoard(scope, player.owner), 20)) * (printedWorth(card) + gains);
    },
  };
}

export const summonEffect: EffectDefinition = {
  word: 'summon',
  summary: "Puts new monsters on a player's board, beside this card. They are summoned, not played.",
  values:
    "a card's id or `random` (the filter says which), optionally a count, such as `minion | 2`, and after that the stats to give them, such as `minion | 1 | 3 | 3`",
  reach: 'players',
  brings: true,
  through: ON_BOARD,
  filtersCards: true,
  build: summoning,
};
