/** The sections on cards taken together: pairs, decks and tribes. */
import { capitalise, counted } from '../core/words.ts';
import { sureZ } from '../lab/balance/gains.ts';
import type { Side } from '../lab/survey/matchups.ts';
import type { StrongPair } from '../lab/survey/pairs.ts';
import type { Rate } from '../lab/survey/rate.ts';
import { barChart, type RangeRow, rangeChart } from './charts.ts';
import { matchCount, points, share, shareRange, signed, signedRange } from './figures.ts';
import { type Html, html } from './html.ts';
import { mark, note, type Section, table } from './parts.ts';
import type { Subject } from './subject.ts';

const FEWEST_MEETINGS = 30;

export const pairName = (subject: Subject, { cards }: StrongPair): string =>
  cards.map((card) => subject.card(card).title).join(' + ');

export function pairsSection(subject: Subject): Section {
  const { pairs, games } = subject.survey;
  const head = { id: 'pairs', title: 'Strong pairs' };
  if (pairs.tested === 0)
    return {
      ...head,
      answer: `Not measured: in ${matchCount(games)}, no two cards were dealt both together and apart often enough.`,
    };
  const basis = note(
    `${counted(pairs.tested, 'pair')} came up often enough to judge. One is named only if its bonus is surely over ${points(subject.balance.margin)} and cannot be luck, so a mild one could be missed.`,
  );
  if (pairs.found === 0)
    return { ...head, answer: 'No two cards clearly do more together than they do apart.', body: basis };
  const rows = pairs.strong.map((pair): RangeRow => {
    const deck = subject.mode.ruleset.presets?.[pair.preset ?? -1];
    return {
      ...pair,
      value: pair.bonus,
      standing: 'strong',
      label: html`<div class="brief">${pair.cards.map((card) => subject.picture(card, 'compact'))}<div><b>${pairName(subject, pair)}</b>
        <small>Wins ${share(pair.together)} together${deck && ` in ${deck.name}`}. Their separate strengths explain ${share(pair.expected)}.</small></div></div>`,
      reading: html`<b>${signed(pair.bonus)}</b> <span class="badge">Bonus</span> <small>${signedRange(pair)}</small>`,
    };
  });
  const more = pairs.found > rows.length ? ` These are the strongest ${rows.length}.` : '';
  return {
    ...head,
    wide: true,
    answer: `Found ${counted(pairs.found, 'pair')} worth more together than apart.${more}`,
    body: [rangeChart(rows, subject.balance.margin, ['no bonus', 'larger bonus']), basis],
  };
}

/** Whether a rate is surely beyond the margin from a half, when it is one of that many being looked at. */
function leaning({ value, matches }: Rate, margin: number, among: number): 'strong' | 'weak' | undefined {
  const luck = (sureZ(among) * 0.5) / Math.sqrt(matches);
  if (Math.abs(value - 0.5) <= margin + luck) return undefined;
  return value > 0.5 ? 'strong' : 'weak';
}

/** The decks or tribes that surely win more, or less, than the margin allows. */
export function unevenSides({ survey, balance }: Subject): Side[] {
  const { sides, omitted } = survey.matchups;
  // A lone player chooses their tribe, and can stay with it only while they are winning, so its rate proves no fault.
  if (survey.seats.length === 1) return [];
  return sides.filter(({ overall }) => leaning(overall, balance.margin, sides.length + omitted) !== undefined);
}

/** For a game for one. */
export function tribesSection({ survey, even }: Subject): Section {
  const { sides } = survey.matchups;
  const head = { id: 'matchups', title: 'Tribes' };
  if (sides.length === 0) return { ...head, answer: 'No two tribes were played often enough to compare.' };
  const [best, worst] = [sides[0], sides[sides.length - 1]];
  const bars = sides.map(({ name, overall }) => ({
    label: `${name} (${share(overall.matches / survey.games)} of runs)`,
    rate: overall,
  }));
  return {
    ...head,
    answer: `${best.name} armies win most, at ${share(best.overall.value)}, and ${worst.name} least, at ${share(worst.overall.value)}.`,
    body: [
      barChart(bars, even),
      note(
        'A run’s tribe is the commonest in its last army, and the dashed line is all runs. The bot picks its own cards, so a tribe can do badly by being what it falls back on.',
      ),
    ],
  };
}

export function matchupsSection(subject: Subject): Section {
  const { kind, sides, omitted } = subject.survey.matchups;
  const head = { id: 'matchups', title: `${capitalise(kind)} match-ups` };
  if (sides.length === 0)
    return { ...head, title: 'Match-ups', answer: 'No two ready-made decks or tribes met often enough to compare.' };
  const cell = (rate: Rate | null): Html => {
    if (rate === null || rate.matches < FEWEST_MEETINGS)
      return html`<span class="cell">${rate === null ? '–' : 'too few'}</span>`;
    const lean = leaning(rate, subject.balance.margin, (sides.length * (sides.length - 1)) / 2);
    return html`<span class="cell ${lean ?? 'close'}" title="${shareRange(rate)}"><b>${lean && mark(lean)}${share(rate.value)}</b><small>±${Math.ceil(50 * (rate.high - rate.low))}</small></span>`;
  };
  const [best, worst] = [sides[0], sides[sides.length - 1]];
  const answer =
    unevenSides(subject).length === 0
      ? `No ${kind} is clearly ahead or behind overall.`
      : `${best.name} does best, winning ${share(best.overall.value)}. ${worst.name} does worst, at ${share(worst.overall.value)}.`;
  const grid = table(
    'Match-ups',
    ['Against →', ...sides.map(({ name }) => name)],
    sides.map(({ name, against }) => [name, ...against.map(cell)]),
  );
  return {
    ...head,
    wide: true,
    answer,
    body: [
      html`<div class="${sides.length > 5 ? 'above' : 'beside'}">${barChart(
        sides.map(({ name, overall }) => ({ label: name, rate: overall })),
        0.5,
      )}<div class="matrix">${grid}</div></div>`,
      note([
        `The bars show wins against every other ${kind}. In the table, read across: how often the row beats the column, with a triangle where it is clearly ahead or behind, and ± for how far out it could be. `,
        kind === 'tribe' && 'A player’s tribe is the commonest among the cards that they start with. ',
        omitted > 0 && `Not shown: ${counted(omitted, kind)}, rarer or closer to even.`,
      ]),
    ],
  };
}
