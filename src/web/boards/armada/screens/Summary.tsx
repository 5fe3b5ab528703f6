import './summary.css';
import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import { isHotSeat, namesOf, PERSON, wasWatched } from '../../../../match/retrace.ts';
import type { ArmadaEvent, ArmadaView } from '../../../../rulesets/armada/view.ts';
import { Rewards } from '../../../hangar/kit.tsx';
import type { SummaryProps } from '../../board.ts';
import { Avatar, HitPoints } from '../players/Players.tsx';
import { nameOf, roleOf, sideOf } from '../spots.ts';

/** How each base ended the duel, the winners first. */
export function Summary({
  open,
  replay,
  view,
  frames,
  conceded,
  verdict: given,
}: SummaryProps<ArmadaView, ArmadaEvent>): ReactNode {
  const { game, pictures } = open;
  const own = Math.max(0, replay.players.indexOf(PERSON));
  const watched = wasWatched(replay);
  const table = {
    game,
    pictures,
    view: { ...view, viewer: isHotSeat(replay) || watched ? ('spectator' as const) : own },
    seat: own,
    names: namesOf(replay),
    named: replay.names !== undefined,
  };
  const won = (seat: number): number => ((view.outcome?.winners ?? 0) >> seat) & 1;
  const seats = [...view.bases.keys()].sort((a, b) => won(b) - won(a));
  const ending = frames.at(-1)?.event;
  const fallen = !watched && view.bases[own].defeated && won(own) === 1;
  const verdict =
    ending?.type === 'ended' && ending.winners.length === 0
      ? frames.at(-1)?.text
      : `${fallen ? 'Your base fell, but your team fought on and won. ' : ''}The duel took ${counted(view.turn, 'turn')}.`;
  return (
    <>
      <ul className="standings" aria-label="Final score">
        {seats.map((seat) => (
          <li key={seat} className={sideOf(table, seat)}>
            <Avatar art={table} base={view.bases[seat]} seat={seat} />
            <strong>
              {nameOf(table, seat)}
              {seats.length > 2 && (seat !== own || watched) && <span> {roleOf(table, seat)}</span>}
            </strong>
            <HitPoints base={view.bases[seat]} />
          </li>
        ))}
      </ul>
      <p>{given ?? (conceded ? 'You conceded the duel.' : verdict)}</p>
      {!watched && <Rewards open={open} replay={replay} />}
    </>
  );
}
