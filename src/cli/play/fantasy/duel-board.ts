import { InputError } from '../../../core/errors.ts';
import type { Move } from '../../../core/ruleset.ts';
import { counted, fold, series } from '../../../core/words.ts';
import type { Duel } from '../../../rulesets/fantasy/duel/duel.ts';
import { type DuelView, duelMove, type HeldCard } from '../../../rulesets/fantasy/duel/view.ts';
import { table } from '../../table.ts';
import type { Board } from '../board.ts';
import { choose } from '../choice.ts';

function show({ facts }: Duel, view: DuelView): string[] {
  const { cards, stats, environments } = facts;
  const { name, text } = environments[view.environment];
  const row = (place: string, { card, values }: HeldCard): string[] => [
    place,
    cards[card].title,
    ...stats.map(({ id }, stat) => `${values[stat]}${' +-'.at(Math.sign(values[stat] - cards[card].stats[id]))}`),
  ];
  const away = view.history.slice(Math.max(0, view.round - view.queue.length)).map((plays) => plays[1].card);
  const known = view.crossed ? view.seen[1].filter(({ card }) => !away.includes(card)) : [];
  const lines: (readonly [string[], HeldCard?])[] = [
    [['', 'Your hand', ...stats.map((stat) => `${stat.name} `)]],
    ...view.hand.map((held, slot) => [row(String(slot + 1), held), held] as const),
  ];
  for (const [heading, pile] of [
    ['Coming next', view.queue],
    ['They hold', known],
  ] as const) {
    if (pile.length > 0) lines.push([['', heading]], ...pile.map((held) => [row('', held), held] as const));
  }
  // Rules text goes under its card's numbers, where it cannot push the table past the terminal's width.
  const listing = table(
    lines.map(([cells]) => cells),
    (column) => column !== 1,
  ).flatMap((line, at) => {
    const held = lines[at][1];
    return held && cards[held.card].text !== '' ? [line, `     ${cards[held.card].text}`] : line;
  });
  const next = view.next && { ...view.next, ...environments[view.next.environment] };
  return [
    `Round ${view.round + 1} of ${view.rounds} | You ${view.points[0]}, opponent ${view.points[1]}`,
    text === '' ? name : `${name}: ${text} (changed numbers are marked + or -)`,
    ...(next ? [`In ${counted(next.inRounds, 'round')}: ${next.name}${next.text && ` (${next.text})`}`] : []),
    ...listing,
    ...(view.crossed && away.length > 0
      ? [
          `They cannot play ${series(
            away.map((card) => cards[card].title),
            'or',
          )} this round.`,
        ]
      : []),
  ];
}

/** Names may hold spaces, so each gap is tried as the one between card and stat. */
function read(duel: Duel, typed: string, { hand, queue }: DuelView): Move {
  const { cards, stats } = duel.facts;
  const namesOf = ({ card }: HeldCard): string[] => [cards[card].title, cards[card].id];
  const isNamed = (text: string, held: HeldCard): boolean => namesOf(held).some((name) => fold(name) === text);
  const statNames = stats.map(({ name }) => [name]);

  function moveFor(cardText: string, statText: string): Move {
    const queued = queue.find((held) => isNamed(cardText, held));
    if (queued !== undefined && !/^\d+$/.test(cardText) && !hand.some((held) => isNamed(cardText, held))) {
      throw new InputError(`${cards[queued.card].title} is not in your hand yet. Choose from 1 to ${hand.length}.`);
    }
    const slot = choose('card', cardText, hand.map(namesOf));
    const merits = hand[slot].values.map((value, stat) => (stats[stat].lowerIsBetter ? -value : value));
    const best = merits.indexOf(Math.max(...merits));
    return duelMove(slot, statText === '' ? best : choose('stat', statText, statNames));
  }

  const words = typed.split(/[ ,]+/);
  const refusals: unknown[] = [];
  for (let gap = words.length; gap >= 1; gap--) {
    const cardText = words.slice(0, gap).join(' ');
    try {
      return moveFor(cardText, words.slice(gap).join(' '));
    } catch (error) {
      if ([...hand, ...queue].some((held) => isNamed(cardText, held))) throw error;
      refusals.push(error);
    }
  }
  throw refusals.at(-1);
}

export function duelBoard(duel: Duel): Board<DuelView> {
  const stat = fold(duel.facts.stats[0].name);
  return {
    help: [
      ...(duel.terms.crossed
        ? [
            'Each round you both pick a card and name a stat. Each card adds up BOTH named stats,',
            'and the higher total scores: name the stat in which you expect the biggest lead.',
          ]
        : ['Each round you both pick a card and any of its stats. The higher number scores.']),
      `Type a card and a stat, by number or name, such as "1 ${stat}".`,
      'The start of a name is enough, and a card alone plays its highest stat.',
    ],
    show: (view) => show(duel, view),
    read: (typed, view) => read(duel, typed, view),
  };
}
