/** Effects on hands and decks. */

import { shuffle } from '../../core/rng.ts';
import { CARD_TYPES } from '../dialect.ts';
import { logic } from '../expressions/operators.ts';
import { parseTest } from '../expressions/parser.ts';
import { bury, createInHand, drawCard, putInHand, takeAway } from '../play/movement.ts';
import { MOST_WORK, WORK_OF_A_STEP } from '../play/queue.ts';
import type { Scope } from '../play/scope.ts';
import { cardIn } from '../play/table.ts';
import { BOARD, DECK, GONE, HAND } from '../play/unit.ts';
import { sayKind } from '../text/wording.ts';
import { printedWorth, unitWorth, WORTH_OF_A_CARD } from '../worth/worth.ts';
import { type Effect, type EffectDefinition, FALLEN, HELD, IN_HAND, ON_BOARD } from './effect.ts';
import { passes, type Values } from './values.ts';

const OFFERED = 3;

/** Each further card is worth less, as a hand can be played only so fast. */
function cardsWorth(scope: Scope, seat: number, count: number): number {
  const held = scope.table.sides[seat].hand.length;
  const fitting = Math.min(count, scope.catalogue.dialect.handLimit - held, 10);
  let worth = 0;
  for (let card = 0; card < fitting; card++) worth += (WORTH_OF_A_CARD * 5) / (2 + held + card);
  return worth;
}

function draw(values: Values): Effect {
  const count = values.amount(1);
  const { filter } = values;
  return {
    amounts: [count],
    apply(scope, player, amounts) {
      const seat = player.owner;
      const deck = scope.table.sides[seat].deck;
      let left = amounts[0];
      for (let at = deck.length - 1; at >= 0 && left > 0; at--) {
        scope.work++;
        if (filter !== undefined && !passes(scope, cardIn(deck[at]), filter)) continue;
        if (at < deck.length - 1) deck.push(...deck.splice(at, 1));
        drawCard(scope, seat);
        left--;
      }
      if (filter === undefined && left > 0) scope.catalogue.dialect.overdraw?.(scope, seat, left);
    },
    say: (words) =>
      `${words.order('draw')} ${words.several(count, sayKind('card', filter, false), sayKind('card', filter, true))}`,
    worth(scope, player, amounts) {
      const seat = player.owner;
      return cardsWorth(scope, seat, Math.min(amounts[0], scope.table.sides[seat].deck.length));
    },
  };
}

function choose(values: Values): Effect {
  const type = values.optionalWord(values.dialect.types ?? CARD_TYPES);
  const test = type ? `type = ${type}` : values.left > 0 ? `tribe = "${values.next()}"` : undefined;
  const tribe = test === undefined ? undefined : parseTest(test, values.reading);
  const filter = tribe && values.filter ? logic('and', tribe, values.filter) : (tribe ?? values.filter);
  const source = values.anyCard(false, '', filter);
  return {
    amounts: [],
    offer(scope) {
      const cards = [...source.candidates(scope)];
      scope.work += cards.length;
      const count = Math.min(OFFERED, cards.length);
      return shuffle(scope.table.rng, cards, count)
        .slice(0, count)
        .map((card) => scope.make(card, scope.seat, GONE));
    },
    apply: (scope, offered) => createInHand(scope, offered.card, scope.seat),
    say: () => `choose one of ${OFFERED} random ${source.many} to add to your hand`,
    worth: (scope, offered) =>
      WORTH_OF_A_CARD + (printedWorth(scope.cardOf(offered)) + scope.cardOf(offered).arrivalWorth) / 4,
  };
}

export const HAND_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'draw',
    summary: 'A player draws cards. With a filter, they draw the topmost cards that pass it.',
    values: 'nothing for one card, or a count, such as `2`',
    reach: 'players',
    brings: true,
    through: HELD,
    filtersCards: true,
    build: draw,
  },
  {
    word: 'create',
    summary: "Adds new cards to a player's hand.",
    values: "a card's id or `random` (the filter says which), and optionally a count, such as `coin | 2`",
    reach: 'players',
    brings: true,
    through: IN_HAND,
    filtersCards: true,
    build(values) {
      const source = values.card(false);
      const count = values.amount(1);
      return {
        amounts: [count],
        apply(scope, player, amounts) {
          for (let made = 0; made < amounts[0] && scope.work <= MOST_WORK; made++) {
            const card = source.draw(scope);
            if (card === undefined) return;
            scope.work += WORK_OF_A_STEP;
            createInHand(scope, card, player.owner);
          }
        },
        say: (words) => `add ${words.several(count, source.one, source.many)} to ${words.their('hand')}`,
        worth: (scope, player, amounts) => cardsWorth(scope, player.owner, amounts[0]),
      };
    },
  },
  {
    word: 'choose',
    summary: "The ability's owner is shown three random cards that pass the filter, and adds one to their hand.",
    values: 'nothing, a tribe such as `beast`, or `monster` or `spell`',
    reach: 'players',
    brings: true,
    through: IN_HAND,
    filtersCards: true,
    build: choose,
  },
  {
    word: 'discard',
    summary: 'Moves cards from a hand or deck to the discard pile. They do not die.',
    values: 'nothing, or how many to take at random, such as `1`',
    reach: HELD,
    home: HAND,
    build: (values) => ({
      amounts: [],
      count: values.left > 0 ? values.amount() : undefined,
      apply(scope, target) {
        takeAway(scope, target);
        bury(scope, target);
        scope.tell('discarded', target);
      },
      say: (words) => `discard ${words.taken}`,
      sacrifice: true,
      worth(scope, target) {
        const card = scope.cardOf(target);
        return target.zone === DECK ? -0.1 : -(WORTH_OF_A_CARD + printedWorth(card) + card.arrivalWorth) / 4;
      },
    }),
  },
  {
    word: 'return to hand',
    summary: "Moves cards from the board or a discard pile to their owner's hand, as printed.",
    values: '',
    reach: ON_BOARD | FALLEN,
    brings: true,
    build: () => ({
      amounts: [],
      apply(scope, target) {
        const from = scope.ref(target);
        if (!takeAway(scope, target)) return;
        const unit = scope.make(target.card, from.seat, GONE);
        if (putInHand(scope, unit))
          scope.log?.push({ type: 'returned', unit: scope.ref(unit), from, cause: scope.why() });
      },
      say(words) {
        return `return ${words.taken} to ${words.own ? 'your hand' : words.plural ? "their owners' hands" : "its owner's hand"}`;
      },
      sacrifice: true,
      worth(scope, target) {
        const regained = WORTH_OF_A_CARD + scope.cardOf(target).arrivalWorth / 2;
        return target.zone === BOARD ? regained - unitWorth(scope, target) : regained;
      },
    }),
  },
];
