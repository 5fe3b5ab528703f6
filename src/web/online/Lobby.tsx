import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { matchNoun } from '../../core/game.ts';
import { counted } from '../../core/words.ts';
import type { Bring } from '../../online/protocol.ts';
import { fleetIn } from '../../rulesets/armada/fleet/fleet.ts';
import { sceneOf } from '../boards/registry.ts';
import { gameLink, go, joinLink } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { Invitation } from './Invitation.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import { type InRoom, nameIn, sayTime } from './room.ts';
import { SeatControls } from './SeatControls.tsx';
import { SeatForm } from './SeatForm.tsx';
import { Seats } from './Seats.tsx';
import { ticketFor } from './tickets.ts';
import { bringAgain } from './use-bring.tsx';

const MISSED = { won: 'You won!', lost: 'You lost.', conceded: 'You lost.', drawn: 'It was a draw.' };

function termsOf({ open: { game, mode }, seen: { room } }: InRoom): string {
  const timer = room.turnSeconds === undefined ? 'No time limit' : `${sayTime(room.turnSeconds)} a turn`;
  return [game.modes.length > 1 && mode.name, fleetIn(game) && `Level ${room.level}`, timer]
    .filter(Boolean)
    .join(' · ');
}

/** What happens next, and who must do it. */
function nextStep({ open, seen: { room, seat } }: InRoom): string {
  const empty = room.seats.filter(({ kind }) => kind === 'open').length;
  const hosting = seat !== null && seat === room.host;
  const watching = seat === null ? 'You are watching. ' : '';
  if (empty > 0) {
    const waiting = `${watching}Waiting for ${counted(empty, 'more player')}.`;
    return hosting ? `${waiting} Invite a friend, or choose a bot for the seat.` : waiting;
  }
  const host = room.host === null ? 'the host' : nameIn(room.seats[room.host]);
  return hosting ? 'Every seat is taken.' : `${watching}Waiting for ${host} to start the ${matchNoun(open.game)}.`;
}

/** On coming to the lobby, gives the server the player's fleet as it now stands, if that is not the one it has. */
function useFreshFleet({ visit, open, link, seen: { room, seat } }: InRoom): void {
  const refresh = useEffectEvent(() => {
    const [held, bring] = [ticketFor(room.code)?.bring, bringAgain(open, room)];
    if (seat === null || held === undefined || JSON.stringify(held) === JSON.stringify(bring)) return;
    // It is refused only if the match has just begun, which the screen then shows.
    visit.sit({ name: nameIn(room.seats[seat]), bring }).catch(() => undefined);
  });
  useEffect(() => {
    if (link === 'up') refresh();
  }, [link]);
}

export function Lobby(lobby: InRoom): ReactNode {
  const { visit, open, seen, link, missed } = lobby;
  const { room, seat } = seen;
  const { attempt, refusal } = useAttempt('That did not work');
  const [wish, setWish] = useState<'watch' | 'change'>();
  const status = useId();
  useFreshFleet(lobby);
  const vacant = room.seats.some(({ kind }) => kind === 'open');
  const hosting = seat !== null && seat === room.host;
  const asking = seat === null ? vacant && wish !== 'watch' : wish === 'change';
  const sit = (sitting: { name: string; bring: Bring }): Promise<void> =>
    visit.sit(sitting).then(() => setWish(undefined));
  const leave = (): Promise<void> => visit.ask('stand', {}).then(() => go(gameLink(open.id)));

  const form = (
    <section className="panel room-stack" aria-label="Your seat">
      <h2>{seat === null ? 'Take a seat' : 'Your seat'}</h2>
      <SeatForm
        open={open}
        level={room.level}
        brought={ticketFor(room.code)?.bring}
        labels={['I’m ready', 'You were not seated']}
        other={
          <Button onClick={() => setWish(seat === null ? 'watch' : undefined)}>
            {seat === null ? 'Just watch' : 'Cancel'}
          </Button>
        }
        onSubmit={sit}
      />
    </section>
  );
  const invitation = (
    <div className="panel">
      <Invitation code={room.code} link={joinLink(room.code)} />
    </div>
  );
  return (
    <Screen
      title={room.game.title}
      lead={termsOf(lobby)}
      back={gameLink(open.id)}
      scene={sceneOf(open.game.ruleset)}
      className="room"
    >
      <LinkNotice link={link} />
      {missed && (
        <p className="panel" role="status">
          Your last {matchNoun(open.game)} ended while you were away. {MISSED[missed]} It is in your History.
        </p>
      )}
      <div className="room-columns" data-first={asking || (hosting && vacant) ? 'side' : 'seats'}>
        {asking ? form : invitation}
        <section className="panel room-stack" aria-label="Players">
          <h2>Players</h2>
          <Seats open={open} seen={seen} controls={(at) => <SeatControls {...lobby} seat={at} />} />
          <p id={status} className="room-next" role="status" hidden={asking && seat === null}>
            {nextStep(lobby)}
          </p>
          {!asking && (
            <div className="actions room-go">
              {hosting && (
                <Button
                  kind="primary"
                  icon="play"
                  blockedBy={vacant ? status : undefined}
                  onClick={() => attempt(async () => void (await visit.ask('start', {})))}
                >
                  Start the {matchNoun(open.game)}
                </Button>
              )}
              {seat !== null && <Button onClick={() => setWish('change')}>Change name or deck</Button>}
              {seat !== null && <Button onClick={() => attempt(leave)}>Leave the room</Button>}
              {seat === null && vacant && <Button onClick={() => setWish(undefined)}>Take a seat</Button>}
            </div>
          )}
        </section>
      </div>
      {refusal}
    </Screen>
  );
}
