/** Findings about how whole matches go. */
import { matchCount, share, shareRange, someOf } from './figures.ts';
import { type Check, MOST_NAMED } from './finding.ts';
import { comebacksOf, favouredSeat, seatName, skillSteps } from './flow-sections.ts';

const MANY_DRAWS = 0.15;
const FEW_COMEBACKS = 0.1;

export const loops: Check = ({ survey: { loops, aborted } }) => {
  if (loops.found === 0) return undefined;
  const abilities = [...new Set(loops.listed.flatMap((loop) => loop.abilities))];
  return {
    level: 'fix',
    title: 'Some matches never end',
    evidence:
      aborted.value > 0
        ? `${share(aborted.value)} of matches had to be cut off. A replay shows how.`
        : 'Ordinary play never met this, but a replay shows that it can happen.',
    advice:
      abilities.length > 0
        ? `Break the chain of ${someOf(
            abilities.map((id) => `“${id}”`),
            MOST_NAMED,
          )}, with a condition or a modifier such as “once per turn”.`
        : 'Give the game a clock, such as a penalty for an empty deck.',
    section: 'loops',
  };
};

export const seat: Check = (subject) => {
  const favoured = favouredSeat(subject);
  if (favoured === undefined) return undefined;
  const rate = subject.survey.seats[favoured];
  return {
    level: 'fix',
    title: `The ${seatName(favoured)} wins too often`,
    evidence: `Between equal players, that seat wins ${share(rate.value)} of matches (likely range ${shareRange(rate)}). An even game would give ${share(subject.even)}.`,
    advice: 'Give the other side a head start, such as an extra card.',
    section: 'seats',
  };
};

export const draws: Check = ({ survey: { draws, aborted } }) =>
  draws.low - aborted.value > MANY_DRAWS
    ? {
        level: 'look',
        title: 'Many matches are drawn',
        evidence: `${share(draws.value)} end with no winner (likely range ${shareRange(draws)}).`,
        advice: 'Spread the numbers so that they tie less, or make it easier to finish.',
        section: 'draws',
      }
    : undefined;

export const comebacks: Check = (subject) => {
  const rate = comebacksOf(subject);
  if (rate === undefined || rate.high >= FEW_COMEBACKS) return undefined;
  return {
    level: 'look',
    title: 'Matches are decided early',
    evidence: `A player who is behind at halfway wins only ${share(rate.value)} of the time (likely range ${shareRange(rate)}).`,
    advice: 'Shorten the match, or add something that helps whoever is behind.',
    section: 'comebacks',
  };
};

export const skill: Check = (subject) =>
  subject.survey.seats.length > 1 && skillSteps(subject) === 0
    ? {
        level: 'look',
        title: 'Skill makes little difference',
        evidence: `No bot clearly beat the one below it in ${matchCount(subject.survey.skill[0].matches)}.`,
        advice: 'Give players choices with real trade-offs, unless you want a game of luck.',
        section: 'skill',
      }
    : undefined;
