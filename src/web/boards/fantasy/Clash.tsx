import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { Frame } from '../../../match/match.ts';
import type { DuelEvent, DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { Card, CardBack } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import { type Seating, whose } from '../seating.ts';
import { StatIcon } from '../table/StatIcon.tsx';
import { heldFace, type Round, verdictFor } from './rounds.ts';
import { Tally } from './Tally.tsx';

interface ClashProps extends GameProps, Seating {
  readonly seat: Seat;
  /** The latest; it stays on the table until the next card is picked up. */
  readonly round: Round | undefined;
  /** The one being shown, which decides the animation. */
  readonly frame: Frame<DuelView, DuelEvent> | undefined;
  readonly crossed: boolean;
}

const VERDICT_WORDS = { won: '+1 point', tied: 'Tie', lost: '' };

function Fighter({ of, seat, round, frame, crossed, ...art }: ClashProps & { readonly of: Seat }): ReactNode {
  const side = of === seat ? 'you' : 'them';
  if (round === undefined) {
    return (
      <div className={`fighter ${side}`}>
        <p className="empty-place">{whose(art, of)} card</p>
      </div>
    );
  }
  const play = round.plays[of];
  const { id, name } = art.game.stats[play.stat];
  const highlighted = crossed ? round.plays.map(({ stat }) => art.game.stats[stat].id) : [id];
  const verdict = verdictFor(of, round);
  const event = frame?.event;
  const touched = event !== undefined && 'unit' in event && event.unit.seat === of && event.unit.zone === 'board';
  return (
    <div key={round.number} className={`fighter ${side}`} data-verdict={verdict} data-touched={touched}>
      <div className="flipper">
        <Card face={{ ...heldFace(art, play), highlighted }} />
        {of !== seat && <CardBack frame={art.game.ruleset} />}
      </div>
      {!crossed && (
        <p className="strike">
          <span>
            <StatIcon id={id} place={play.stat} /> {name}
          </span>{' '}
          <strong>{round.contest?.values[of] ?? play.values[play.stat]}</strong>
        </p>
      )}
      {verdict && verdict !== 'lost' && <p className="point">{VERDICT_WORDS[verdict]}</p>}
    </div>
  );
}

/** The ability that is acting, on its owner's side. It stays up while its effects are shown. */
function Callout({ game, seat, round, frame }: ClashProps): ReactNode {
  if (round === undefined || frame === undefined || !('unit' in frame.event)) return null;
  const { cause, unit } = frame.event;
  const at = round.frames.findLastIndex(({ event }) => event.type === 'triggered');
  const owner = (cause?.unit ?? unit).seat;
  const { title, text } = game.cards[round.plays[owner].card];
  // Only a passive changes a card with no cause.
  const words = cause === null ? text && `${title}: “${text}”` : round.frames[at]?.text;
  if (!words) return null;
  return (
    <p key={`${at} ${owner}`} className={`callout ${owner === seat ? 'you' : 'them'}`}>
      {words}
    </p>
  );
}

/** The two cards of a round, face to face. The log says the same to a screen reader. */
export function Clash(props: ClashProps): ReactNode {
  const { seat, round, frame, crossed } = props;
  const event = frame?.event;
  const live = event !== undefined && (event.type === 'revealed' || event.type === 'contest' || 'unit' in event);
  const between =
    round !== undefined && !live ? (
      <span className="last-round plate">Round {round.number}</span>
    ) : (
      <span className="versus">vs</span>
    );
  return (
    <div className="clash" data-phase={event?.type} data-crossed={crossed} aria-hidden="true">
      <Fighter of={seat} {...props} />
      {between}
      {crossed && <Tally {...props} />}
      <Fighter of={1 - seat} {...props} />
      <Callout {...props} />
    </div>
  );
}
