import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { GameProps } from '../board.ts';
import { type Seating, who, whose } from '../seating.ts';
import { StatIcon } from '../table/StatIcon.tsx';
import { type Round, verdictFor } from './rounds.ts';

interface TallyProps extends Pick<GameProps, 'game'>, Seating {
  readonly seat: Seat;
  readonly round: Round | undefined;
}

/** A line for each named stat, with both cards' numbers, and then the totals. Until the contest it follows the cards. */
export function Tally({ game, seat, round, ...table }: TallyProps): ReactNode {
  const seats = [seat, 1 - seat];
  const sideOf = (of: Seat): string => (of === seat ? 'you' : 'them');
  const part = (of: Seat, namer: Seat): number | undefined =>
    round?.contest?.parts?.[of][namer] ?? round?.plays[of].values[round.plays[namer].stat];
  const figures = (figureOf: (of: Seat) => number | undefined, sign: string = ''): ReactNode =>
    seats.map((of) => (
      <b key={`${of} ${figureOf(of)}`} className={sideOf(of)} data-verdict={verdictFor(of, round)}>
        {sign}
        {figureOf(of) ?? '?'}
      </b>
    ));
  return (
    <div key={round?.number} className="tally plate">
      {seats.map((namer) => {
        const place = round?.plays[namer].stat;
        return (
          <div key={namer} className="tally-line">
            <span className={sideOf(namer)}>
              {place === undefined ? (
                `${whose(table, namer)} stat`
              ) : (
                <>
                  <StatIcon id={game.stats[place].id} place={place} /> {who(table, namer)}: {game.stats[place].name}
                </>
              )}
            </span>
            {figures((of) => part(of, namer), namer === seat ? '' : '+')}
          </div>
        );
      })}
      <div className="tally-line total">
        <span>Total</span>
        {figures((of) => round?.contest?.values[of])}
      </div>
    </div>
  );
}
