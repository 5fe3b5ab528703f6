import './seats.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../core/ruleset.ts';
import type { SeatState } from '../../online/protocol.ts';
import { DUEL } from '../../profile/fleet/plan.ts';
import { Icon } from '../ui/Icon.tsx';
import { later } from '../ui/later.tsx';
import { type InRoom, nameIn, sayWatchers } from './room.ts';

const FlagshipAvatar = later(async () => (await import('./Fleet.tsx')).FlagshipAvatar);

function Face({ open, state }: Pick<InRoom, 'open'> & { readonly state: SeatState }): ReactNode {
  if (state.kind === 'open') return <Icon name="plus" />;
  const sign = state.kind === 'bot' ? <Icon name="bolt" /> : [...state.name][0].toUpperCase();
  if (state.flagship === undefined || open.mode.id !== DUEL) return sign;
  return <FlagshipAvatar open={open} design={state.flagship} medals={state.medals} />;
}

function sayState({ seen: { room } }: Pick<InRoom, 'seen'>, seat: Seat): string {
  const state = room.seats[seat];
  if (state.kind === 'open') return 'Waiting for a friend';
  if (state.kind === 'bot') return 'Computer';
  if (room.phase === 'playing' && room.match?.conceded.includes(seat)) return 'Conceded';
  return !state.here ? 'Not connected' : room.phase === 'playing' ? 'Connected' : 'Ready';
}

interface SeatsProps extends Pick<InRoom, 'open' | 'seen'> {
  /** What can be done with a seat. */
  controls?(seat: Seat): ReactNode;
}

/** Who sits where, team by team, and how many are watching. */
export function Seats({ open, seen, controls }: SeatsProps): ReactNode {
  const { seats, host, teams = [...seats.keys()] } = seen.room;
  const teamed = new Set(teams).size < seats.length;
  return (
    <>
      <ul className="room-seats" aria-label="Seats">
        {[...seats.keys()]
          .sort((a, b) => teams[a] - teams[b])
          .map((seat) => {
            const state = seats[seat];
            const flagship = state.kind !== 'open' && open.mode.id === DUEL && state.flagship?.name;
            const notes = [
              seat === seen.seat && 'You',
              seat === host && 'Host',
              teamed && `Team ${teams[seat]}`,
              flagship && `Flies ${flagship}`,
            ];
            const here = state.kind === 'person' ? state.here : undefined;
            return (
              <li key={seat} className={teams[seat] === teams[seen.seat ?? 0] ? 'you' : 'them'} data-kind={state.kind}>
                <span className="room-face" aria-hidden="true">
                  <Face open={open} state={state} />
                </span>
                <p className="room-name">
                  <strong>{nameIn(state)}</strong> <span>{notes.filter(Boolean).join(' · ')}</span>
                </p>
                <p className="room-state" data-here={here}>
                  {here !== undefined && <Icon name={here ? 'check' : 'warning'} />} {sayState({ seen }, seat)}
                </p>
                {controls?.(seat)}
              </li>
            );
          })}
      </ul>
      <p className="room-watchers">{sayWatchers(seen)}</p>
    </>
  );
}
