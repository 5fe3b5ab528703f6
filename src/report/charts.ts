/** Charts are laid out in percentages, so that their text keeps its size on any screen. */
import { extent } from 'simple-statistics';
import type { Interval } from '../lab/intervals.ts';
import type { Rate } from '../lab/survey/rate.ts';
import { share, shareRange } from './figures.ts';
import { type Content, type Html, html } from './html.ts';
import { mark } from './parts.ts';
import type { Standing } from './subject.ts';

export interface Scale {
  /** How far along a value lies, from 0 to 100. */
  at(value: number): number;
  readonly ticks: readonly number[];
}

/** A scale that holds all the values, with about five round ticks. */
export function scaleOf(values: readonly number[], leastStep: number = 0): Scale {
  const [least, most] = extent([...values]);
  const span = most - least || 1;
  const unit = 10 ** Math.floor(Math.log10(span / 6));
  const step = Math.max(leastStep, unit * ([1, 2, 5].find((times) => times * unit >= span / 6) ?? 10));
  const [from, to] = [least - span * 0.06, most + span * 0.06];
  const first = Math.ceil(from / step);
  const ticks = Array.from({ length: Math.floor(to / step) - first + 1 }, (_, at) =>
    Number(((first + at) * step).toPrecision(12)),
  );
  return { at: (value) => (100 * (value - from)) / (to - from), ticks };
}

export const pointsTick = (tick: number): string => `${tick > 0 ? '+' : ''}${Number((100 * tick).toPrecision(6))}`;

export interface RangeRow extends Interval {
  readonly label: Content;
  readonly value: number;
  readonly standing: Standing;
  /** Says in words what the row draws. */
  readonly reading: Content;
}

/** A row for each estimate: a mark on a line as long as its interval, over the band within `margin` of zero. */
export function rangeChart(
  rows: readonly (RangeRow | string)[],
  margin: number,
  ends: readonly [string, string],
): Html {
  const ranges = rows.flatMap((row) => (typeof row === 'string' ? [] : [row.low, row.high]));
  const { at, ticks } = scaleOf([0, -margin, margin, ...ranges]);
  const span = (low: number, high: number): Html => html`left:${at(low)}%;width:${at(high) - at(low)}%`;
  const ground = html`<i class="band" style="${span(-margin, margin)}"></i><i class="zero" style="left:${at(0)}%"></i>`;
  const axis = html`<div class="range axis" aria-hidden="true"><div class="track">
    <span class="ends"><span>← ${ends[0]}</span><span>${ends[1]} →</span></span>
    ${ticks.map((tick) => html`<span class="tick" style="left:${at(tick)}%">${pointsTick(tick)}</span>`)}</div></div>`;
  const line = (row: RangeRow | string): Html =>
    typeof row === 'string'
      ? html`<li class="gap">${row}</li>`
      : html`<li class="range ${row.standing}"><div class="label">${row.label}</div><div class="reading">${row.reading}</div>
        <div class="track">${ground}<i class="stem" style="${span(Math.min(0, row.value), Math.max(0, row.value))}"></i>
        <i class="whisker" style="${span(row.low, row.high)}"></i><i class="dot" style="left:${at(row.value)}%">${mark(row.standing)}</i></div></li>`;
  return html`<div class="ranges">${axis}<ul>${rows.map(line)}</ul></div>`;
}

export interface Bar {
  readonly label: Content;
  readonly rate: Rate;
}

/** Bars from 0% to 100%, each with its interval. A dashed line marks `even`. */
export function barChart(bars: readonly Bar[], even?: number): Html {
  const line = ({ label, rate }: Bar): Html =>
    html`<li><span>${label}</span><span class="amount"><small>likely ${shareRange(rate)}</small> <b>${share(rate.value)}</b></span>
      <span class="trough"><i class="fill" style="width:${100 * rate.value}%"></i>
      <i class="whisker" style="left:${100 * rate.low}%;width:${100 * (rate.high - rate.low)}%"></i>
      ${even !== undefined && html`<i class="even" style="left:${100 * even}%"></i>`}</span></li>`;
  return html`<ul class="bars">${bars.map(line)}</ul>`;
}
