import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { GameProps } from '../board.ts';
import { type Round, verdictFor } from './rounds.ts';
import { StatIcon } from './StatIcon.tsx';

interface TallyProps extends Pick<GameProps, 'game'> {
  readonly seat: Seat;
  readonly round: Round | undefined;
}

/** A line for each named stat, with both cards' numbers, and then the totals. Until the contest it follows the cards. */
export function Tally({ game, seat, round }: TallyProps): ReactNode {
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
                `${namer === seat ? 'Your' : 'Their'} stat`
              ) : (
                <>
                  <StatIcon id={game.stats[place].id} place={place} /> {namer === seat ? 'You' : 'They'}:{' '}
                  {game.stats[place].name}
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
