import { counted, fold } from '../../../core/words.ts';
import type { Trumps } from '../../../rulesets/fantasy/trumps/trumps.ts';
import type { TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { exactValue } from '../../../rulesets/fantasy/trumps/words.ts';
import { table } from '../../table.ts';
import type { Board } from '../board.ts';
import { choose } from '../choice.ts';

function show({ facts }: Trumps, { round, roundLimit, piles, pot, top }: TrumpsView): string[] {
  if (top === null) return [];
  const rows = facts.stats.map(({ name, lowerIsBetter }, stat) => [
    String(stat + 1),
    name,
    exactValue(facts, top, stat),
    lowerIsBetter ? '↓ lower wins' : '',
  ]);
  const sizes = `You ${counted(piles[0].size, 'card')}, opponent ${piles[1].size}, pot ${pot.length}`;
  return [
    `Round ${round + 1} of ${roundLimit} | ${sizes}`,
    `Your top card: ${facts.cards[top].title}`,
    ...table(rows, (column) => column % 2 === 0),
  ];
}

export function trumpsBoard(trumps: Trumps): Board<TrumpsView> {
  const names = trumps.facts.stats.map(({ name }) => [name]);
  return {
    help: [
      'Call a stat on your top card. The better number takes both cards and calls next; a tie goes to the pot.',
      `Take every card, or hold the most after ${counted(trumps.terms.roundLimit, 'round')}.`,
      `Type a stat's number or the start of its name, such as "1" or "${fold(names[0][0])}".`,
    ],
    show: (view) => show(trumps, view),
    read: (typed) => choose('stat', typed, names),
  };
}
