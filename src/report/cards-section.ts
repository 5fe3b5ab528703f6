import { counted } from '../core/words.ts';
import type { CardImpact, Estimate } from '../lab/balance/types.ts';
import { type RangeRow, rangeChart } from './charts.ts';
import { matchCount, points, reach, signed, signedRange, someOf } from './figures.ts';
import { type Html, html } from './html.ts';
import { badge, cardBrief, folded, note, type Section, STANDINGS, table } from './parts.ts';
import { type Standing, type Subject, standingOf } from './subject.ts';

/** Past this many cards, only the two ends of a ranking are drawn. */
const MOST_DRAWN = 100;
const DRAWN_AT_EACH_END = 25;

/** Rows for all the items, or for the first and last with a line between them that counts the rest. */
export function endsOf<Item>(
  items: readonly Item[],
  rowOf: (item: Item, at: number) => RangeRow,
): (RangeRow | string)[] {
  if (items.length <= MOST_DRAWN) return items.map(rowOf);
  const last = items.length - DRAWN_AT_EACH_END;
  return [
    ...items.slice(0, DRAWN_AT_EACH_END).map(rowOf),
    `${counted(last - DRAWN_AT_EACH_END, 'more card')} lie between these, and are in the table below.`,
    ...items.slice(last).map((item, at) => rowOf(item, last + at)),
  ];
}

function reading(estimate: Estimate, standing: Standing): Html {
  return html`<b>${signed(estimate.impact)}</b> ${badge(standing)} <small>${signedRange(estimate)}</small>`;
}

export function cardsSection(subject: Subject): Section {
  const { cards, margin, precision, capped } = subject.balance;
  const rowOf = (card: CardImpact, at: number): RangeRow => {
    const standing = standingOf(card, margin);
    const label = cardBrief(subject, card.id, html`<span class="rank">${at + 1}</span> `);
    return { ...card, label, value: card.impact, standing, reading: reading(card, standing) };
  };
  const rows = endsOf(cards, rowOf);
  const everyCard = (): Html =>
    table(
      'Every card',
      ['Card', 'Impact', 'Likely range', 'Verdict'],
      cards.map((card) => [card.name, signed(card.impact), signedRange(card), STANDINGS[standingOf(card, margin)]]),
    );
  return {
    id: 'cards',
    title: 'Cards, strongest first',
    wide: true,
    answer: html`A card’s <b>impact</b> is how many more matches in 100 you win when it is dealt to you in place of a random card.
      Within ${points(margin)} of zero is fair.`,
    body: [
      html`<ul class="key"><li><i class="swatch"></i> The fair zone</li>
        <li><i class="sample"></i> The likely range: the true impact is inside it 19 times in 20</li>
        <li>${badge('unsure')} Might be outside the fair zone, but luck could explain it</li></ul>`,
      rangeChart(rows, margin, ['weaker', 'stronger']),
      rows.length < cards.length && folded(`All ${counted(cards.length, 'card')}`, everyCard()),
      note(
        `Every impact is measured to within ${reach(precision)}.${capped ? ' The run stopped at its limit of matches: to look closer, name some cards with --cards, or give --precision.' : ''}`,
      ),
    ],
  };
}

export function strongerSection(subject: Subject): Section {
  const { stronger, cards, bot, margin } = subject.balance;
  const head = { id: 'stronger', title: 'With a stronger player' };
  if (stronger === undefined) return { ...head, answer: `There is no stronger bot than ${bot} to check with.` };
  if (stronger.precision === null) {
    return {
      ...head,
      answer: html`Not checked with the ${stronger.bot} bot. To check, add <code class="flag">--stronger-games 100000</code>.`,
    };
  }
  const changed = cards.flatMap((card) => (card.stronger?.differs ? { card, second: card.stronger } : []));
  const basis = note(
    `The ${stronger.bot} bot played ${matchCount(stronger.games)}, which measures each card to within ${reach(stronger.precision)}. A smaller shift than that could be missed.`,
  );
  if (changed.length === 0)
    return { ...head, answer: `No verdict clearly changes when the ${stronger.bot} bot plays.`, body: basis };
  const rows = changed.slice(0, DRAWN_AT_EACH_END).flatMap(({ card, second }) =>
    [card, second].map((estimate, at): RangeRow => {
      const standing = standingOf(estimate, margin);
      const label = html`<b>${card.name}</b> with the ${at === 0 ? bot : stronger.bot} bot`;
      return { ...estimate, label, value: estimate.impact, standing, reading: reading(estimate, standing) };
    }),
  );
  const names = someOf(
    changed.map(({ card }) => card.name),
    DRAWN_AT_EACH_END,
  );
  return {
    ...head,
    wide: true,
    answer: `The verdict on ${names} depends on how well the game is played.`,
    body: [rangeChart(rows, margin, ['weaker', 'stronger']), basis],
  };
}
