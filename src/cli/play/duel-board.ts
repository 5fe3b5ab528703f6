import { InputError } from '../../core/errors.ts';
import type { Move } from '../../core/ruleset.ts';
import { fold } from '../../core/words.ts';
import type { Duel } from '../../rulesets/fantasy/duel.ts';
import { type DuelView, duelMove, type HeldCard } from '../../rulesets/fantasy/duel-view.ts';
import { table } from '../table.ts';
import type { Board } from './board.ts';
import { choose } from './choice.ts';

function show({ facts }: Duel, view: DuelView): string[] {
  const { cards, stats, environments } = facts;
  const { name, text } = environments[view.environment];
  const row = (place: string, { card, values }: HeldCard): string[] => [
    place,
    cards[card].title,
    ...stats.map(({ id }, stat) => `${values[stat]}${' +-'.at(Math.sign(values[stat] - cards[card].stats[id]))}`),
    cards[card].text,
  ];
  const header = ['', 'Your hand', ...stats.map((stat) => `${stat.name} `)];
  const rows = [header, ...view.hand.map((held, slot) => row(String(slot + 1), held))];
  if (view.queue.length > 0) rows.push(['', 'Coming next'], ...view.queue.map((held) => row('', held)));
  return [
    `Round ${view.round + 1} of ${view.rounds} | You ${view.points[0]}, opponent ${view.points[1]}`,
    text === '' ? name : `${name}: ${text} (changed numbers are marked + or -)`,
    ...table(rows, (column) => column !== 1 && column < header.length),
  ];
}

/** Names may hold spaces, so each gap is tried as the one between card and stat. */
function read(duel: Duel, typed: string, { hand, queue, environment }: DuelView): Move {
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
    const best = duel.valuesIn(environment).bestStat[hand[slot].card];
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
      'Each round you both pick a card and any of its stats. The higher number scores.',
      `Type a card and a stat, by number or name, such as "1 ${stat}".`,
      'The start of a name is enough, and a card alone plays its highest stat.',
    ],
    show: (view) => show(duel, view),
    read: (typed, view) => read(duel, typed, view),
  };
}
