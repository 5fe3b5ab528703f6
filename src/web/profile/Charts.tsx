import './charts.css';
import type { ReactNode } from 'react';
import { BOT_NAMES } from '../../bots/bots.ts';
import { RESULTS } from '../../core/ruleset.ts';
import { capitalise } from '../../core/words.ts';
import { entryOf, type Table, type Tally } from '../../profile/profile.ts';
import { matchesIn } from '../../profile/statistics.ts';

const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const DAYS_SHOWN = 10;
/** Keeps the first days' columns from being as wide as the chart. */
const FEWEST_COLUMNS = 5;
const HEIGHT = 150;
const ROOM_FOR_COUNT = 24;

const inWords = ({ won, drawn, lost }: Tally): string => `${won} won, ${drawn} drawn, ${lost} lost`;
const percent = (fraction: number): string => `${100 * fraction}%`;

function dayName(day: string): string {
  return DAY.format(new Date(`${day}T12:00`));
}

/** Each result's stretch of a bar, as fractions of `whole`. */
function stretches(tally: Tally, whole: number): { result: string; start: number; length: number }[] {
  let start = 0;
  return RESULTS.filter((result) => tally[result] > 0).map((result) => {
    const stretch = { result, start, length: tally[result] / whole };
    start += stretch.length;
    return stretch;
  });
}

/** Also defines the stripes that tell losses from wins without colour. */
export function Legend(): ReactNode {
  return (
    <ul className="legend" aria-hidden="true">
      {RESULTS.map((result) => (
        <li key={result}>
          <svg aria-hidden="true">
            {result === 'lost' && (
              <pattern id="lost" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                <rect width="8" height="8" fill="var(--them)" />
                <rect width="3" height="8" fill="var(--them-deep)" />
              </pattern>
            )}
            <rect data-result={result} width="100%" height="100%" />
          </svg>
          {capitalise(result)}
        </li>
      ))}
    </ul>
  );
}

export function ByDay({ tallies }: { readonly tallies: Table<Tally> }): ReactNode {
  const days = Object.keys(tallies).sort().slice(-DAYS_SHOWN);
  const most = Math.max(1, ...days.map((day) => matchesIn(tallies[day])));
  const columns = Math.max(days.length, FEWEST_COLUMNS);
  const tallest = HEIGHT - ROOM_FOR_COUNT;
  const words = days.map((day) => `${dayName(day)}: ${inWords(tallies[day])}.`);
  return (
    <figure className="chart">
      <figcaption>Results by day played</figcaption>
      <svg className="columns" height={HEIGHT} role="img" aria-label={words.join(' ')}>
        {days.map((day, at) => (
          <g key={day}>
            <title>{words[at]}</title>
            {stretches(tallies[day], most).map(({ result, start, length }) => (
              <rect
                key={result}
                data-result={result}
                x={percent((at + 0.12) / columns)}
                width={percent(0.76 / columns)}
                y={HEIGHT - (start + length) * tallest}
                height={length * tallest}
              />
            ))}
            <text x={percent((at + 0.5) / columns)} y={HEIGHT - (matchesIn(tallies[day]) / most) * tallest - 6}>
              {matchesIn(tallies[day])}
            </text>
          </g>
        ))}
      </svg>
      <div className="axis" aria-hidden="true" style={{ width: percent(days.length / columns) }}>
        <span>{dayName(days[0])}</span>
        {days.length > 1 && <span>{dayName(days[days.length - 1])}</span>}
      </div>
    </figure>
  );
}

interface BarsProps {
  readonly title: string;
  readonly rows: readonly (readonly [name: string, tally: Tally])[];
  /** A bar's length shows its number of matches, and not only their shares. */
  readonly counting?: boolean;
}

/** A row for each of the groups that has a tally, in their order. */
export function namedRows(tallies: Table<Tally>, groups: readonly { id: string; name: string }[]): BarsProps['rows'] {
  return groups.flatMap(({ id, name }) => {
    const tally = entryOf(tallies, id);
    return tally === undefined ? [] : [[name, tally] as const];
  });
}

/** A bar for each row, split by result. */
export function Bars({ title, rows, counting }: BarsProps): ReactNode {
  const most = Math.max(...rows.map(([, tally]) => matchesIn(tally)));
  return (
    <figure className="chart">
      <figcaption>{title}</figcaption>
      <ul className="bars">
        {rows.map(([name, tally]) => (
          <li key={name}>
            <strong>{name}</strong>{' '}
            <span>{counting && tally.drawn === 0 ? `${tally.won} won, ${tally.lost} lost` : inWords(tally)}</span>
            <svg aria-hidden="true">
              {stretches(tally, counting ? most : matchesIn(tally)).map(({ result, start, length }) => (
                <rect key={result} data-result={result} x={percent(start)} width={percent(length)} height="100%" />
              ))}
            </svg>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function ByOpponent({ tallies }: { readonly tallies: Table<Tally> }): ReactNode {
  const strength = (bot: string): number => (BOT_NAMES as readonly string[]).indexOf(bot);
  const bots = Object.keys(tallies).sort((a, b) => strength(a) - strength(b));
  return <Bars title="Results by opponent" rows={bots.map((bot) => [capitalise(bot), tallies[bot]])} />;
}
