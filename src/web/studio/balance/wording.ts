import type { Desk } from './desk.ts';
import type { Advice } from './lab.ts';

/** As in `Wins 12 more matches in 100`. */
export function sayImpact(impact: number, [one, many]: Desk['noun']): string {
  const wins = Math.round(100 * Math.abs(impact));
  if (wins === 0) return 'Wins as often as a random card';
  return `Wins ${wins} ${impact > 0 ? 'more' : 'fewer'} ${wins === 1 ? one : many} in 100`;
}

/** What a card's suggested changes should do for it. Its forecast was measured with every card's changes made. */
export function outlookOf({ tuning, before }: Advice, noun: Desk['noun'], id: string): string {
  const changes = tuning.changes.filter((change) => change.id === id).length;
  const [was, now] = [before, tuning.verified].map(({ cards }) => cards.find((card) => card.id === id)?.impact ?? 0);
  const outside = tuning.outside.find((card) => card.id === id);
  const result = sayImpact(now, noun).toLowerCase();
  if (outside?.locked) return 'It has no number that may be changed: it is locked, or has only rules.';
  if (changes === 0) {
    if (outside) return 'No change to its numbers makes it fair. Try changing what it does.';
    return tuning.changes.length > 0
      ? `It needs no change of its own: once the other cards are changed, it ${result}.`
      : `No change is needed: on a closer look it ${result}.`;
  }
  const verdict = outside
    ? 'That is better, but still not fair'
    : tuning.borderline.includes(id)
      ? 'That is on the edge of fair'
      : 'That is fair';
  return `As measured, it ${sayImpact(was, noun).toLowerCase()}. With ${changes > 1 ? 'all these changes' : 'this change'} it ${result}. ${verdict}.`;
}
