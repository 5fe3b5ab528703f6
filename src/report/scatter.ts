import { extent, linearRegression, linearRegressionLine } from 'simple-statistics';
import { groupBy } from '../core/tally.ts';
import type { CardImpact } from '../lab/balance/types.ts';
import { pointsTick, scaleOf } from './charts.ts';
import { signed } from './figures.ts';
import { type Html, html } from './html.ts';
import { badge } from './parts.ts';
import { type Standing, standingOf } from './subject.ts';

const NAMED_AT_EACH_END = 4;
const LONGEST_NAME = 18;
/** Closer than this, in percent of the chart's height, two names could collide on a phone. */
const NAME_HEIGHT = 6;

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

export interface Scatter {
  /** Strongest first. */
  readonly cards: readonly CardImpact[];
  /** By card: where it lies across. Not all alike. */
  readonly values: readonly number[];
  readonly margin: number;
  readonly axis: string;
  /** For a screen reader. */
  readonly label: string;
  readonly trend: boolean;
}

/** Each card's impact against some number, and the key to its marks. */
export function scatter({ cards, values, margin, axis, label, trend }: Scatter): Html[] {
  const impacts = cards.map(({ impact }) => impact);
  const across = scaleOf(values, values.every(Number.isInteger) ? 1 : 0);

  const fitted = linearRegressionLine(linearRegression(values.map((value, at) => [value, impacts[at]])));
  const [left, right] = extent(values);
  const up = scaleOf([-margin, margin, fitted(left), fitted(right), ...impacts]);
  const yOf = (impact: number): number => 100 - up.at(impact);
  const dots = cards.map(
    (card, at): Dot => ({ card, standing: standingOf(card, margin), x: across.at(values[at]), y: yOf(card.impact) }),
  );
  const apart = [...groupBy(dots, ({ x, y, standing }) => `${Math.round(x)} ${Math.round(y)} ${standing}`).values()];
  const chart = html`<div class="scatter"><svg role="img" aria-label="${label}">
    <rect class="zone" width="100%" y="${yOf(margin)}%" height="${yOf(-margin) - yOf(margin)}%"/>
    ${up.ticks.map((tick) => html`<line class="${tick === 0 ? 'nil' : 'grid'}" x2="100%" y1="${yOf(tick)}%" y2="${yOf(tick)}%"/><text x="-8" y="${yOf(tick)}%" dy="5" text-anchor="end">${pointsTick(tick)}</text>`)}
    ${across.ticks.map((tick) => html`<text x="${across.at(tick)}%" y="100%" dy="20" text-anchor="middle">${tick.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 4 })}</text>`)}
    <text x="50%" y="100%" dy="40" text-anchor="middle">${axis} →</text><text x="-36" y="-10">↑ Impact</text>
    ${apart.map(([{ card, standing, x, y }]) => html`<use class="${standing}" href="#mark-${standing}" x="${x}%" y="${y}%"><title>${card.name}: ${signed(card.impact)}</title></use>`)}
    ${trend && html`<line class="trend" x1="${across.at(left)}%" x2="${across.at(right)}%" y1="${yOf(fitted(left))}%" y2="${yOf(fitted(right))}%"/>`}
    ${names(dots)}</svg></div>`;
  const key = [...new Set(dots.map(({ standing }) => standing))].map((standing) => html`<li>${badge(standing)}</li>`);
  return [chart, html`<ul class="key">${key}</ul>`];
}
