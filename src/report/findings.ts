/** Decides what a designer should hear first: what is wrong, how sure that is, and what to do. */
import { counted } from '../core/words.ts';
import { matchCount, reach, share, signed, someOf } from './figures.ts';
import { type Check, type Finding, MOST_NAMED } from './finding.ts';
import { html } from './html.ts';
import { comebacks, draws, loops, seat, skill } from './match-findings.ts';
import { STANDINGS } from './parts.ts';
import { type Subject, standingOf } from './subject.ts';
import { pairName, unevenSides } from './team-sections.ts';

const are = (count: number, noun: string): string => `${counted(count, noun)} ${count === 1 ? 'is' : 'are'}`;

const outliers =
  (verdict: 'strong' | 'weak'): Check =>
  ({ balance }) => {
    const cards = balance.cards
      .filter((card) => card.verdict === verdict)
      .sort((a, b) => Math.abs(b.impact) - Math.abs(a.impact));
    if (cards.length === 0) return undefined;
    const [worst] = cards;
    const [size, ...ends] = [worst.impact, worst.low, worst.high].map((value) => Math.abs(100 * value).toFixed(0));
    if (verdict === 'weak') ends.reverse();
    const others =
      cards.length > 1
        ? ` Also too ${verdict}: ${someOf(
            cards.slice(1).map(({ name }) => name),
            MOST_NAMED + 2,
          )}.`
        : '';
    return {
      level: 'fix',
      title: `${are(cards.length, 'card')} too ${verdict}`,
      evidence: `With ${worst.name}, you win about ${size} ${verdict === 'strong' ? 'more' : 'fewer'} matches in 100 than with a random card (likely ${ends.join(' to ')}).${others}`,
      advice: html`${verdict === 'strong' ? 'Tone down' : 'Improve'} one number at a time, starting with ${worst.name}. Or let <code class="flag">cardwright tune</code> search for small changes.`,
      section: 'cards',
      cards: cards.slice(0, MOST_NAMED).map(({ id, impact }) => [id, signed(impact)]),
    };
  };

const idle: Check = ({
  survey: {
    abilities: { idle },
  },
}) =>
  idle.length === 0
    ? undefined
    : {
        level: 'fix',
        title: `${counted(idle.length, 'ability never does', 'abilities never do')} anything`,
        evidence: `Nothing came of ${someOf(
          idle.map(({ id }) => `“${id}”`),
          MOST_NAMED,
        )} in ${matchCount(idle.reduce((least, { chances }) => Math.min(least, chances), Number.POSITIVE_INFINITY))} or more.`,
        advice: 'Check the trigger, condition and filter in the abilities sheet.',
        section: 'idle',
      };

const decks: Check = (subject) => {
  const uneven = unevenSides(subject);
  if (uneven.length === 0 || subject.survey.matchups.kind !== 'deck') return undefined;
  return {
    level: 'look',
    title: 'The decks are uneven',
    evidence: `Against the other decks, ${someOf(
      uneven.map(({ name, overall }) => `${name} wins ${share(overall.value)}`),
      MOST_NAMED,
    )}.`,
    advice: 'Adjust the cards that only those decks hold, or how many copies they have.',
    section: 'matchups',
  };
};

const pairs: Check = (subject) => {
  const {
    found,
    strong: [best],
  } = subject.survey.pairs;
  if (found === 0) return undefined;
  return {
    level: 'look',
    title: `${are(found, 'pair')} extra strong together`,
    evidence: `${pairName(subject, best)} wins ${share(best.together)} of matches, where the two cards’ own strengths explain ${share(best.expected)}.`,
    advice: 'Keep it if you meant the combination. If not, change how the two work together.',
    section: 'pairs',
  };
};

const dominated: Check = (subject) => {
  const { dominated } = subject.survey;
  if (dominated.length === 0) return undefined;
  return {
    level: 'look',
    title: `${are(dominated.length, 'card')} strictly worse than another`,
    evidence: `${subject.card(dominated[0].card).title} offers nothing that ${subject.card(dominated[0].by).title} lacks. This is certain: it comes from the printed numbers.`,
    advice: 'Give the worse card something of its own, unless it is meant as a lesser version.',
    section: 'dominated',
  };
};

const stronger: Check = ({ balance }) => {
  const say = (card: Parameters<typeof standingOf>[0]): string =>
    STANDINGS[standingOf(card, balance.margin)].toLowerCase();
  const names = balance.cards.flatMap((card) =>
    card.stronger?.differs ? `${card.name} goes from “${say(card)}” to “${say(card.stronger)}”` : [],
  );
  if (names.length === 0) return undefined;
  return {
    level: 'look',
    title: `${counted(names.length, 'verdict changes', 'verdicts change')} with better play`,
    evidence: `When the ${balance.stronger?.bot} bot plays, ${someOf(names, MOST_NAMED)}.`,
    advice: 'Decide whom the game is for, and balance for the bot that plays most like them.',
    section: 'stronger',
  };
};

const vague: Check = ({ balance: { cards, margin, precision } }) => {
  const unsure = cards.filter((card) => standingOf(card, margin) === 'unsure').length;
  if (precision <= margin || unsure === 0) return undefined;
  return {
    level: 'look',
    title: `${counted(unsure, 'card')} could not be judged`,
    evidence: `Impacts are known only to within ${reach(precision)}, so a broken card could be hiding.`,
    advice: html`Play more matches, with a larger <code class="flag">--games</code>.`,
    section: 'cards',
  };
};

/** Most urgent first. */
const CHECKS = [
  loops,
  outliers('strong'),
  outliers('weak'),
  seat,
  idle,
  vague,
  decks,
  pairs,
  dominated,
  stronger,
  draws,
  comebacks,
  skill,
];

export function findingsOf(subject: Subject): Finding[] {
  return CHECKS.flatMap((check) => check(subject) ?? []);
}
