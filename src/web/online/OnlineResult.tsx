import { type ReactNode, useId } from 'react';
import { InputError } from '../../core/errors.ts';
import { matchNoun } from '../../core/game.ts';
import { hasSeat } from '../../core/ruleset.ts';
import { series } from '../../core/words.ts';
import { namesOf } from '../../match/retrace.ts';
import type { MatchState } from '../../online/protocol.ts';
import type { OnlineMatch } from '../../profile/online.ts';
import { ResultPanel } from '../match/Result.tsx';
import { gameLink, joinLink } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import type { Feed } from './feed.ts';
import { LINK_TROUBLES } from './LinkNotice.tsx';
import { type InRoom, nameIn } from './room.ts';
import { amendTicket } from './tickets.ts';
import { bringAgain } from './use-bring.tsx';

function winnersOf({ names, outcome }: MatchState): string | undefined {
  const winners = names.filter((_, seat) => hasSeat(outcome?.winners ?? 0, seat));
  return winners.length === 0 ? undefined : `${series(winners)} won!`;
}

/** How the others stand on another match. */
function sayRematch({ link, closed, seen: { room, seat } }: InRoom): string | undefined {
  if (closed !== undefined || link !== 'up') return closed?.message ?? LINK_TROUBLES[link];
  if (room.phase === 'lobby') return 'The room is being set up for another match.';
  if (room.seats.some(({ kind }) => kind === 'open')) return 'A seat is free for another match.';
  const people = room.seats.flatMap((state, at) => (state.kind === 'person' ? { ...state, own: at === seat } : []));
  const names = (wanted: (person: (typeof people)[number]) => boolean): string[] =>
    people.filter((person) => !person.own && wanted(person)).map(({ name }) => name);
  const [gone, keen] = [names(({ here }) => !here), names(({ wantsRematch }) => wantsRematch)];
  if (gone.length > 0) return `${series(gone)} ${gone.length > 1 ? 'have' : 'has'} left the room.`;
  if (people.some(({ own, wantsRematch }) => own && wantsRematch))
    return `Waiting for ${series(names(({ wantsRematch }) => !wantsRematch))} to press Play again…`;
  return keen.length > 0 ? `${series(keen)} would like to play again.` : undefined;
}

export function OnlineResult(result: InRoom & { readonly feed: Feed; readonly over: OnlineMatch }): ReactNode {
  const { visit, open, feed, over, seen } = result;
  const { room, seat } = seen;
  const { match, view, seat: played } = feed.standing;
  const { frames } = feed.playback.showing;
  const { attempt, refusal } = useAttempt('That did not work');
  const status = useId();
  const own = room.seats[seat ?? -1];
  const broken = room.phase === 'lobby' || room.seats.some(({ kind }) => kind === 'open');
  const mayRepeat = !broken && own?.kind === 'person';
  const quitters = match.conceded.map((quitter) => namesOf(over.replay)[quitter]);
  const cutShort = over.ending === 'conceded' || (quitters.length > 0 && frames.at(-1)?.event.type !== 'ended');

  async function again(): Promise<void> {
    const bring = bringAgain(open, room);
    if ('loadout' in bring && bring.loadout === undefined)
      throw new InputError(`Your fleet can no longer play at level ${room.level}. Press Room to choose another.`);
    await visit.ask('rematch', { match: match.number, bring });
    amendTicket(room.code, { bring });
  }

  async function toLobby(): Promise<void> {
    if (seat !== null && room.phase === 'ended')
      await visit.sit({ name: nameIn(room.seats[seat]), bring: bringAgain(open, room) });
    visit.leaveTable();
  }

  return (
    <ResultPanel
      {...{ open, view, frames, ...over }}
      seat={played ?? 0}
      names={namesOf(over.replay)}
      room={room.code}
      title={played === null ? winnersOf(match) : undefined}
      verdict={
        cutShort
          ? `${series(quitters)} gave up the ${matchNoun(open.game)}${room.turnSeconds ? ', or ran out of time' : ''}.`
          : undefined
      }
    >
      <p id={status} className="room-rematch" role="status">
        {sayRematch(result)}
      </p>
      <div className="actions">
        {mayRepeat && (
          <Button
            kind="primary"
            icon="play"
            blockedBy={own.wantsRematch ? status : undefined}
            onClick={() => attempt(again)}
          >
            Play again
          </Button>
        )}
        {broken && (
          <Button kind="primary" icon="people" onClick={() => attempt(toLobby)}>
            Go to the room
          </Button>
        )}
        <LinkButton href={joinLink(room.code, 'replay')}>Replay</LinkButton>
        {mayRepeat && <Button onClick={() => attempt(toLobby)}>Room</Button>}
        <LinkButton href={gameLink(open.id)}>Menu</LinkButton>
      </div>
      {refusal}
    </ResultPanel>
  );
}
