import './way-back.css';
import { type ReactNode, useState } from 'react';
import { HAS_SERVER } from '../edition.ts';
import { joinLink } from '../router.ts';
import { LinkButton } from '../ui/Button.tsx';
import { liveTickets } from './tickets.ts';

const MOST_SHOWN = 3;

/** The rooms in which the player has a seat: all of them, or those of one game. */
export function WayBack({ game: only }: { readonly game?: string }): ReactNode {
  const [tickets] = useState(() => (HAS_SERVER ? liveTickets() : []));
  const shown = tickets.filter(({ game }) => only === undefined || game.id === only).slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <ul className="panel way-back" aria-label="Your rooms">
      {shown.map(({ code, game, stage }) => (
        <li key={code}>
          <p>
            <strong>{game.title}</strong>: you have {stage === 'playing' ? 'a match' : 'a seat'} in room {code}.
          </p>
          <LinkButton kind="primary" icon="people" href={joinLink(code)}>
            Return to the {stage === 'playing' ? 'match' : 'room'}
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}
