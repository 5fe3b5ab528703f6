/** The sections on how matches go. Each question is answered once here, for its section and for the summary. */
import { groupBy } from '../core/tally.ts';
import { capitalise, counted } from '../core/words.ts';
import type { Length } from '../lab/survey/flow.ts';
import type { Rate } from '../lab/survey/rate.ts';
import { barChart } from './charts.ts';
import { matchCount, share } from './figures.ts';
import { type Html, html } from './html.ts';
import { note, type Section } from './parts.ts';
import type { Subject } from './subject.ts';

const MOST_COLUMNS = 30;
const LABELLED_COLUMNS = 8;
const FEWEST_FOR_COMEBACKS = 30;

export const seatName = (seat: number): string => `${['first', 'second', 'third', 'fourth'][seat]} player`;

/** The best seat, if it is surely ahead by more than the margin. */
export function favouredSeat({ survey, balance, even }: Subject): number | undefined {
  const best = Math.max(...survey.seats.map(({ value }) => value));
  const seat = survey.seats.findIndex(({ value }) => value === best);
  return survey.seats[seat].low > even + balance.margin ? seat : undefined;
}

export function seatsSection(subject: Subject): Section {
  const { seats } = subject.survey;
  const head = { id: 'seats', title: 'Going first' };
  if (seats.length === 1) {
    return {
      ...head,
      title: 'Winning',
      answer: `The player wins ${share(seats[0].value)} of the time.`,
      body: barChart([{ label: 'Wins', rate: seats[0] }]),
    };
  }
  const favoured = favouredSeat(subject);
  const slight = seats.findIndex(({ low }) => low > subject.even);
  const answer =
    favoured !== undefined
      ? `The ${seatName(favoured)} has a real advantage.`
      : slight >= 0
        ? `The ${seatName(slight)} has an edge, but not clearly a large one.`
        : 'No seat has a clear advantage.';
  const bars = seats.map((rate, seat) => ({ label: `${capitalise(seatName(seat))} wins`, rate }));
  return {
    ...head,
    answer,
    body: [barChart(bars, subject.even), note('The dashed line is an even game. A draw counts as half a win.')],
  };
}

/** The longest half percent of matches share the last column, so that a few strays do not squash the rest. */
function histogram({ counts }: Length, games: number): Html {
  let seen = 0;
  const shortest = counts[0].turns;
  const longest =
    counts.find(({ matches }) => {
      seen += matches;
      return seen >= 0.995 * games;
    })?.turns ?? shortest;
  const width = Math.ceil((longest - shortest + 1) / MOST_COLUMNS);
  const columnOf = (turns: number): number => Math.floor((Math.min(turns, longest) - shortest) / width);
  const groups = groupBy(counts, ({ turns }) => columnOf(turns));
  const heights = Array.from({ length: columnOf(longest) + 1 }, (_, at) =>
    (groups.get(at) ?? []).reduce((sum, { matches }) => sum + matches, 0),
  );
  const tallest = Math.max(...heights);
  const every = Math.ceil(heights.length / LABELLED_COLUMNS);
  const columns = heights.map((matches, at) => {
    const from = shortest + at * width;
    const open = at === heights.length - 1 && counts.some(({ turns }) => turns >= from + width);
    const turns = open ? `${from}+` : width === 1 ? `${from}` : `${from}–${from + width - 1}`;
    return html`<i style="height:${(100 * matches) / tallest}%" title="${turns} turns: ${share(matches / games)}">${at === heights.indexOf(tallest) && html`<b>${share(matches / games)}</b>`}${at % every === 0 && html`<span>${open ? turns : from}</span>`}</i>`;
  });
  return html`<div class="histogram" role="img" aria-label="The share of matches that last each number of turns">${columns}</div><p class="under">Turns →</p>`;
}

export function lengthSection({ survey: { length, games } }: Subject): Section {
  const head = { id: 'length', title: 'Match length' };
  const { median, usual, mean, low, high, counts } = length;
  if (counts.length === 1) return { ...head, answer: `Every match lasted ${counted(median, 'turn')}.` };
  const spread = usual[0] === usual[1] ? '' : `, and most last from ${usual[0]} to ${usual[1]}`;
  return {
    ...head,
    answer: `A typical match lasts ${counted(median, 'turn')}${spread}.`,
    body: [
      histogram(length, games),
      note(
        `The average is ${mean.toFixed(1)} (likely range ${low.toFixed(1)} to ${high.toFixed(1)}). The shortest took ${counts[0].turns}, and the longest ${counts[counts.length - 1].turns}.`,
      ),
    ],
  };
}

export function drawsSection({ survey: { draws, aborted, games } }: Subject): Section {
  const head = { id: 'draws', title: 'Draws' };
  if (draws.value === 0) return { ...head, answer: `None of ${matchCount(games)} was drawn or cut off.` };
  const bars = [
    { label: 'Drawn', rate: draws },
    { label: 'Cut off as endless', rate: aborted },
  ];
  return {
    ...head,
    answer: `${share(draws.value)} of matches end with no winner.`,
    body: [barChart(bars), note('A match that is cut off also counts as drawn.')],
  };
}

/** Undefined when too few matches had a seat behind at halfway to tell. */
export function comebacksOf({ survey }: Subject): Rate | undefined {
  return survey.seats.length > 1 && survey.comebacks.matches >= FEWEST_FOR_COMEBACKS ? survey.comebacks : undefined;
}

export function comebacksSection(subject: Subject): Section {
  const head = { id: 'comebacks', title: 'Comebacks' };
  const rate = comebacksOf(subject);
  if (rate === undefined) return { ...head, answer: 'Too few matches had a player behind at halfway to tell.' };
  return {
    ...head,
    answer: `The player who is behind at halfway still wins ${share(rate.value)} of the time.`,
    body: [
      barChart([{ label: 'Wins from behind', rate }]),
      note('Near 0%, the second half is a formality. Near 50%, the first half hardly matters.'),
    ],
  };
}

/** How many bots surely beat the one below, and by more than a trifle. */
export function skillSteps({ survey, balance, even }: Subject): number {
  return survey.skill.filter(({ low, value }) => low > even && value > even + balance.margin).length;
}

export function skillSection(subject: Subject): Section {
  const { skill, seats } = subject.survey;
  const head = { id: 'skill', title: 'How much skill matters' };
  if (seats.length === 1) {
    const bars = skill.map((rate) => ({ label: `${capitalise(rate.bot)} bot wins`, rate }));
    return { ...head, answer: 'The further apart these are, the more good play is rewarded.', body: barChart(bars) };
  }
  const steps = skillSteps(subject);
  const answer =
    steps === 0
      ? 'No bot clearly beats the one below it.'
      : steps === skill.length
        ? 'Every step up in skill wins more matches.'
        : `Better play clearly wins more at ${steps} of the ${skill.length} steps in skill.`;
  const bars = skill.map((rate) => ({ label: `${capitalise(rate.bot)} against ${rate.against}`, rate }));
  return {
    ...head,
    answer,
    body: [
      barChart(bars, subject.even),
      note(
        'How often each bot beats the one below it, playing from every seat. At the dashed line, skill makes no difference.',
      ),
    ],
  };
}
