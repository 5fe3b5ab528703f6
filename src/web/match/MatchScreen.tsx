import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { matchNoun, modeOf } from '../../core/game.ts';
import { type OpenGame, openGame } from '../open-game.ts';
import { loadMatch, saveProgress } from '../profile/matches.ts';
import { gameLink, go } from '../router.ts';
import { isComplete, planLink, planOf } from '../screens/plan.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Loading } from '../ui/Failure.tsx';
import { beginMatch } from './begin.ts';
import { Concession } from './Concession.tsx';
import { Fallen, PlayingOut } from './Fallen.tsx';
import { HandOver } from './HandOver.tsx';
import { Result } from './Result.tsx';
import { Table } from './Table.tsx';
import { type Live, useLive } from './use-live.ts';
import { useSavedMatch } from './use-saved.ts';

/** The same mode, deck and opponent with a new deal, from the sheets as they now stand. */
async function dealAgain({ open, saved: { replay }, session }: Live): Promise<void> {
  const [now, latest] = await Promise.all([openGame(open.id), loadMatch(open)]);
  // Another tab has begun a match since: it is taken up, not overwritten.
  if (latest?.state === 'playing') return;
  if (now.kit.again !== undefined) return now.kit.again(now, replay);
  const cardIds = replay.setup.decks?.[session.seat]?.map((card) => open.game.cards[card].id) ?? [];
  const preset = modeOf(open.game, replay.mode).ruleset.presets?.[replay.setup.presets?.[session.seat] ?? -1];
  const plan = planOf(now.game, replay.mode, cardIds, preset?.name);
  if (isComplete(plan))
    await beginMatch(now, plan, replay.players.findLast((_, seat) => seat !== session.seat) ?? 'easy');
  else go(planLink(now, 'deck', plan));
}

function Playing({ live, reopen }: { readonly live: Live; reopen(): void }): ReactNode {
  const { open, saved, session } = live;
  const { ending, fall, handOver, saving, error, ...moment } = useSyncExternalStore(session.subscribe, session.moment);
  const [conceding, setConceding] = useState(false);
  const noun = matchNoun(open.game);
  if (error !== undefined) throw error;
  if (ending !== undefined) {
    const again = (): Promise<void> => dealAgain(live).then(reopen);
    return <Result open={open} replay={saved.replay} names={session.names} ending={ending} again={again} {...moment} />;
  }
  if (fall?.chosen === 'leave' && saving !== 'overtaken') return <PlayingOut open={open} />;
  const exit = <LinkButton href={gameLink(open.id)}>Menu</LinkButton>;
  if (handOver !== undefined && saving !== 'overtaken')
    return <HandOver open={open} name={session.names[handOver]} exit={exit} onReady={session.takeSeat} />;
  return (
    <Table
      open={open}
      title={`${open.game.title} ${noun}`}
      replay={saved.replay}
      names={session.names}
      onMove={session.play}
      onSkip={session.skip}
      exit={exit}
      extra={
        fall && saving !== 'overtaken' ? (
          <Fallen fall={fall} steering={moment.steering} onDecide={session.decide} />
        ) : (
          <Button onClick={() => setConceding(true)}>Concede</Button>
        )
      }
      {...moment}
    >
      {saving === 'overtaken' && (
        <Dialog title={`This ${noun} has moved on`} dismiss="Catch up" onClose={reopen}>
          <p>You have played in another tab or window since this one was opened.</p>
        </Dialog>
      )}
      {conceding && saving !== 'overtaken' && (
        <Concession noun={noun} onClose={() => setConceding(false)} onConcede={() => session.concede()}>
          The {noun} ends now, and you lose it. To take a break instead, press Menu: your {noun} is saved.
        </Concession>
      )}
    </Table>
  );
}

/** The game's latest match: its board while it lasts, then its result. */
export function MatchScreen({ open }: { readonly open: OpenGame }): ReactNode {
  const [opening, setOpening] = useState(0);
  const live = useLive(useSavedMatch(open.id, String(opening)), saveProgress);
  if (live === undefined) return <Loading />;
  const { seed, moves } = live.saved.replay;
  return <Playing key={`${seed} ${moves.length}`} live={live} reopen={() => setOpening(opening + 1)} />;
}
