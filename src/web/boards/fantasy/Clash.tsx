import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import { Card, CardBack } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import { heldFace, type Round, verdictFor } from './rounds.ts';
import { StatIcon } from './StatIcon.tsx';

interface ClashProps extends GameProps {
  readonly seat: Seat;
  /** The latest; it stays on the table until the next card is picked up. */
  readonly round: Round | undefined;
  /** The type of the event being shown, which decides the animation. */
  readonly phase: string | undefined;
}

const VERDICT_WORDS = { won: '+1 point', tied: 'Tie', lost: '' };

function Fighter({ of, seat, round, ...art }: Omit<ClashProps, 'phase'> & { readonly of: Seat }): ReactNode {
  const side = of === seat ? 'you' : 'them';
  if (round === undefined) {
    return (
      <div className={`fighter ${side}`}>
        <p className="empty-place">{of === seat ? 'Your card' : 'Their card'}</p>
      </div>
    );
  }
  const play = round.plays[of];
  const place = round.contest?.stats[of] ?? play.stat;
  const { id, name } = art.game.stats[place];
  const verdict = verdictFor(of, round);
  return (
    <div key={round.number} className={`fighter ${side}`} data-verdict={verdict}>
      <div className="flipper">
        <Card face={{ ...heldFace(art, play), highlighted: [id] }} />
        {of !== seat && <CardBack frame={art.game.ruleset} />}
      </div>
      <p className="strike">
        <span>
          <StatIcon id={id} place={place} /> {name}
        </span>{' '}
        <strong>{round.contest?.values[of] ?? play.values[place]}</strong>
      </p>
      {verdict && verdict !== 'lost' && <p className="point">{VERDICT_WORDS[verdict]}</p>}
    </div>
  );
}

/** The two cards of a round, face to face. The sentence beneath says the same to a screen reader. */
export function Clash({ phase, ...props }: ClashProps): ReactNode {
  const past = props.round !== undefined && phase !== 'revealed' && phase !== 'contest';
  return (
    <div className="clash" data-phase={phase} aria-hidden="true">
      <Fighter of={props.seat} {...props} />
      {past ? <span className="last-round plate">Last round</span> : <span className="versus">vs</span>}
      <Fighter of={1 - props.seat} {...props} />
    </div>
  );
}
