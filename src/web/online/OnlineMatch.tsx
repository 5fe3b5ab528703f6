import { type ReactNode, useEffect, useState } from 'react';
import { matchNoun } from '../../core/game.ts';
import type { Fate } from '../../core/replay.ts';
import { sceneOf } from '../boards/registry.ts';
import { Concession } from '../match/Concession.tsx';
import { Fallen } from '../match/Fallen.tsx';
import { ReplayViewer } from '../match/ReplayScreen.tsx';
import { Table } from '../match/Table.tsx';
import { gameLink, goInstead, joinLink } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import type { Feed } from './feed.ts';
import { Invitation } from './Invitation.tsx';
import { LinkNotice } from './LinkNotice.tsx';
import { OnlineResult } from './OnlineResult.tsx';
import type { InRoom } from './room.ts';
import { Seats } from './Seats.tsx';
import { Strip } from './Strip.tsx';

type MatchProps = InRoom & { readonly feed: Feed };

function RoomDialog({ open, seen, onClose }: InRoom & { onClose(): void }): ReactNode {
  const { code, turnSeconds } = seen.room;
  return (
    <Dialog title={`Room ${code}`} onClose={onClose} actions={<LinkButton href={gameLink(open.id)}>Menu</LinkButton>}>
      <Seats open={open} seen={seen} />
      {seen.seat !== null && (
        <p className="room-watchers">
          If you go to the menu, your seat is kept{turnSeconds === undefined ? '' : ', but your timer still runs'}.
        </p>
      )}
      <Invitation code={code} link={joinLink(code)} heading="Invite someone to watch" />
    </Dialog>
  );
}

function Playing(room: MatchProps): ReactNode {
  const { visit, open, feed, unsent, seen } = room;
  const { playback } = feed;
  const { match, seat, helm, view, turn } = feed.standing;
  const { frames, busy, paused } = playback.showing;
  const [dialog, setDialog] = useState<'room' | 'concede'>();
  const { attempt, refusal } = useAttempt('That did not work');
  const close = (): void => setDialog(undefined);
  const noun = matchNoun(open.game);
  const playing = seat !== null && !match.conceded.includes(seat) && match.outcome === undefined;
  const fate = match.fates[seat ?? -1] ?? undefined;
  const chosen = typeof fate === 'number' ? undefined : fate;
  const fall = playing && turn.successors && (chosen || !busy) ? { successors: turn.successors, chosen } : undefined;
  // There is nothing to hurry while a person thinks.
  const idle = !busy && !paused && turn.waiting.some((awaited) => seen.room.seats[awaited].kind === 'person');
  const moves = busy || unsent ? [] : turn.moves;

  function decide(wanted: Fate): void {
    playback.resume();
    if (wanted !== fate) attempt(async () => void (await visit.ask('decide', { match: match.number, fate: wanted })));
  }

  function concede(): void {
    close();
    attempt(() => visit.ask('concede', { match: match.number }).then(() => playback.skip()));
  }

  return (
    <Table
      key={feed.id}
      open={open}
      title={`${open.game.title} ${noun}`}
      seat={helm ?? 0}
      names={match.names.map((name, at) => (at === helm ? 'You' : name))}
      named
      frames={frames}
      view={busy ? (frames.at(-1)?.view ?? view) : view}
      activity={busy || unsent ? 'showing' : moves.length > 0 ? 'choosing' : 'waiting'}
      moves={moves}
      steering={idle ? undefined : playback.steering}
      onMove={visit.play}
      onSkip={() => playback.skip()}
      exit={
        <Button aria-haspopup="dialog" onClick={() => setDialog('room')}>
          Room
        </Button>
      }
      extra={
        fall ? (
          <Fallen fall={fall} names={match.names} onDecide={decide} />
        ) : playing ? (
          <Button onClick={() => setDialog('concede')}>Concede</Button>
        ) : (
          <LinkButton href={gameLink(open.id)}>Menu</LinkButton>
        )
      }
    >
      <Strip {...room} />
      {dialog === 'room' && <RoomDialog {...room} onClose={close} />}
      {dialog === 'concede' && (
        <Concession noun={noun} onClose={close} onConcede={concede}>
          {seen.room.seats.length > 2
            ? `You lose the ${noun}. If it goes on, a computer plays your cards.`
            : `The ${noun} ends now, and you lose it.`}
        </Concession>
      )}
      {refusal}
    </Table>
  );
}

/** A room's match: its board while it lasts, then its result and its replay. */
export function OnlineMatch({ replaying, ...room }: MatchProps & { readonly replaying: boolean }): ReactNode {
  const { visit, open, feed, over, link } = room;
  const { match, seat } = feed.standing;
  const stray = replaying && match.outcome === undefined;
  useEffect(() => {
    if (stray) goInstead(joinLink(visit.code));
  }, [stray, visit]);
  const left = match.fates[seat ?? -1] === 'leave';
  if (over !== undefined && replaying)
    return <ReplayViewer open={open} replay={over.replay} back={joinLink(visit.code)} />;
  if (over !== undefined && (left || !feed.playback.showing.busy)) return <OnlineResult {...room} over={over} />;
  if (!left) return <Playing key={match.number} {...room} />;
  const lead = 'The others are playing on. The result comes here when they finish, and you can come back for it.';
  return (
    <Screen title="You are out" lead={lead} back={gameLink(open.id)} scene={sceneOf(open.game.ruleset)}>
      <LinkNotice link={link} />
    </Screen>
  );
}
