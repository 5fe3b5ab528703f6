import { extent, linearRegression, linearRegressionLine, sampleCorrelation } from 'simple-statistics';
import type { CardImpact } from '../lab/balance-types.ts';
import { groupBy } from '../lab/survey/rate.ts';
import { pointsTick, scaleOf } from './charts.ts';
import { signed } from './figures.ts';
import { type Html, html } from './html.ts';
import { badge, note, type Section } from './parts.ts';
import { type Standing, type Subject, standingOf } from './subject.ts';

const NAMED_AT_EACH_END = 4;
const LONGEST_NAME = 18;
/** Closer than this, in percent of the chart's height, two names could collide on a phone. */
const NAME_HEIGHT = 6;
/** A weaker correlation is not worth a designer's notice. */
const LEAST_TREND = 0.4;

interface Dot {
  readonly card: CardImpact;
  readonly standing: Standing;
  readonly x: number;
  readonly y: number;
}

function names(dots: readonly Dot[]): Html[] {
  const named: Dot[] = [];
  for (const dot of [...dots.slice(0, NAMED_AT_EACH_END), ...dots.slice(-NAMED_AT_EACH_END).reverse()]) {
    if (named.every(({ y }) => Math.abs(y - dot.y) > NAME_HEIGHT)) named.push(dot);
  }
  return named.map(({ card, x, y }) => {
    const letters = [...card.name];
    const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : card.name;
    return html`<text class="name" x="${x}%" y="${y}%" dx="${x > 50 ? -11 : 11}" dy="5" text-anchor="${x > 50 ? 'end' : 'start'}">${name}</text>`;
  });
}

export function valueSection(subject: Subject): Section {
  const { cards, margin } = subject.balance;
  const byCost = new Set(cards.map(({ id }) => subject.card(id).stats.cost ?? 0)).size > 1;
  const measure = byCost ? 'cost' : 'score';
  const values = cards.map(({ id }) => (byCost ? (subject.card(id).stats.cost ?? 0) : subject.card(id).score));
  const impacts = cards.map(({ impact }) => impact);
  const head = { id: 'value', title: `Impact against ${measure}` };
  if (new Set(values).size < 2)
    return { ...head, answer: 'Every card has the same cost and score, so there is nothing to compare.' };

  const across = scaleOf(values, values.every(Number.isInteger) ? 1 : 0);

  const fitted = linearRegressionLine(linearRegression(values.map((value, at) => [value, impacts[at]])));
  const [left, right] = extent(values);
  const up = scaleOf([-margin, margin, fitted(left), fitted(right), ...impacts]);
  const yOf = (impact: number): number => 100 - up.at(impact);
  const dots = cards.map(
    (card, at): Dot => ({ card, standing: standingOf(card, margin), x: across.at(values[at]), y: yOf(card.impact) }),
  );
  const apart = [...groupBy(dots, ({ x, y, standing }) => `${Math.round(x)} ${Math.round(y)} ${standing}`).values()];
  const correlation = sampleCorrelation(values, impacts);
  const trend = Math.abs(correlation) > Math.max(LEAST_TREND, 2 / Math.sqrt(cards.length)) ? Math.sign(correlation) : 0;

  const answers = byCost
    ? [
        'Cheap cards tend to help more than expensive ones.',
        'No cost is clearly a better buy than another.',
        'Expensive cards tend to help more than cheap ones.',
      ]
    : [
        'Cards that look stronger on paper tend to do worse in play.',
        'How strong a card looks on paper says little about how it plays.',
        'Cards that look stronger on paper tend to be stronger in play.',
      ];
  const chart = html`<div class="scatter"><svg role="img" aria-label="Each card’s impact against its ${measure}. ${answers[trend + 1]}">
    <rect class="zone" width="100%" y="${yOf(margin)}%" height="${yOf(-margin) - yOf(margin)}%"/>
    ${up.ticks.map((tick) => html`<line class="${tick === 0 ? 'nil' : 'grid'}" x2="100%" y1="${yOf(tick)}%" y2="${yOf(tick)}%"/><text x="-8" y="${yOf(tick)}%" dy="5" text-anchor="end">${pointsTick(tick)}</text>`)}
    ${across.ticks.map((tick) => html`<text x="${across.at(tick)}%" y="100%" dy="20" text-anchor="middle">${tick.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 4 })}</text>`)}
    <text x="50%" y="100%" dy="40" text-anchor="middle">${byCost ? 'Cost' : 'Score on paper'} →</text><text x="-36" y="-10">↑ Impact</text>
    ${apart.map(([{ card, standing, x, y }]) => html`<use class="${standing}" href="#mark-${standing}" x="${x}%" y="${y}%"><title>${card.name}: ${signed(card.impact)}</title></use>`)}
    ${trend !== 0 && html`<line class="trend" x1="${across.at(left)}%" x2="${across.at(right)}%" y1="${yOf(fitted(left))}%" y2="${yOf(fitted(right))}%"/>`}
    ${names(dots)}</svg></div>`;
  const key = [...new Set(dots.map(({ standing }) => standing))].map((standing) => html`<li>${badge(standing)}</li>`);
  const meaning = byCost
    ? 'If costs are right, cards of every cost sit in the green fair zone. Impact is for a card held from the start, which can favour cheap cards.'
    : 'A card’s score is a rough guess at its strength, from its printed numbers and rules alone.';
  return {
    ...head,
    wide: true,
    answer: answers[trend + 1],
    body: [
      chart,
      html`<ul class="key">${key}</ul>`,
      note(`${meaning}${trend === 0 ? '' : ' The dashed line is the trend.'}`),
    ],
  };
}
