import { type ReactNode, useEffect, useMemo, useReducer, useRef } from 'react';
import type { Replay } from '../../core/replay.ts';
import { openReplay } from '../../match/replay-file.ts';
import { retrace } from '../../match/retrace.ts';
import { historyOf, unpack } from '../../profile/history.ts';
import { download } from '../download.ts';
import { asPlayedIn, type OpenGame } from '../open-game.ts';
import { currentProfile } from '../profile/store.ts';
import { gameLink, go, goInstead } from '../router.ts';
import type { GameScreenProps } from '../screens/GameScreens.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Loading } from '../ui/Failure.tsx';
import { useLoaded } from '../use-loaded.ts';
import { currentPace } from './pace.ts';
import { Playback } from './session/playback.ts';
import { Table } from './Table.tsx';
import { useSavedMatch } from './use-saved.ts';

/** A watcher has no move to pause over, so each sentence is given time to be read, at any pace. */
const READING_MS = 1500;
const FASTEST_FACTOR = 0.2;

interface ReplayViewerProps {
  /** The game as the replay was played in it. */
  readonly open: OpenGame;
  readonly replay: Replay;
  readonly back: string;
}

export function ReplayViewer({ open, replay, back }: ReplayViewerProps): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const toggle = useRef<HTMLButtonElement>(null);
  const { seat, names, frames: all, match } = useMemo(() => retrace(open.game, replay), [open, replay]);
  const playback = useMemo(() => {
    const factor = (): number => Math.max(currentPace().factor, FASTEST_FACTOR);
    const { pause, isRoutine } = open.kit;
    return new Playback(
      (event, text) => Math.max(pause(event), text && !isRoutine?.(event) ? READING_MS : 0) * factor(),
      redraw,
    );
  }, [open]);
  useEffect(() => {
    playback.add(all);
    toggle.current?.focus();
    return () => playback.pause();
  }, [playback, all]);

  const { frames, busy, paused } = playback.showing;
  const { chapter } = open.kit;
  const running = busy && !paused;
  return (
    <Table
      open={open}
      title={`${open.game.title} replay`}
      replay={replay}
      seat={seat}
      names={names}
      frames={frames}
      view={(frames.at(-1) ?? all.at(0))?.view ?? match.view(seat)}
      activity="watching"
      moves={[]}
      onMove={() => undefined}
      onSkip={() => playback.step(1)}
      exit={
        <LinkButton href={back} icon="back">
          Back
        </LinkButton>
      }
      extra={<Button onClick={() => download(`${open.id}-replay.json`, JSON.stringify(replay))}>Save file</Button>}
      guide={
        <div className="controls">
          <Button icon="back" onClick={() => playback.step(-1)}>
            Previous
          </Button>
          <Button
            ref={toggle}
            kind="primary"
            icon={running ? 'pause' : 'play'}
            onClick={() => (running ? playback.pause() : playback.play())}
          >
            {running ? 'Pause' : busy ? 'Play' : 'Restart'}
          </Button>
          <Button icon="next" onClick={() => playback.step(1)}>
            Next
          </Button>
          {chapter && <Button onClick={() => playback.leap(-1, chapter.type)}>Earlier {chapter.noun}</Button>}
          {chapter && <Button onClick={() => playback.leap(1, chapter.type)}>Later {chapter.noun}</Button>}
        </div>
      }
    />
  );
}

/** The game's last match, once it is over: until then its file would give away the deal. */
function LastMatch({ open: { id } }: { readonly open: OpenGame }): ReactNode {
  const match = useSavedMatch(id);
  const playing = match?.saved.state === 'playing';
  useEffect(() => {
    if (playing) goInstead(gameLink(id, 'match'));
  }, [playing, id]);
  if (match === undefined || playing) return <Loading />;
  return <ReplayViewer open={match.open} replay={match.saved.replay} back={gameLink(id, 'match')} />;
}

/** Stands for the file last opened, in place of a match's id. */
const FILE = 'file';
let openedFile: Replay | undefined;

/** Throws an `InputError` unless the text is a sound replay. It may be of any game. */
export function watchFile({ id }: OpenGame, text: string): void {
  openedFile = openReplay(text).replay;
  go(gameLink(id, 'replay', new URLSearchParams({ match: FILE })));
}

function findReplay(key: string, matchId: string): Replay | undefined {
  if (matchId === FILE) return openedFile;
  const profile = currentProfile();
  const past = historyOf(profile, key).find(({ id }) => id === matchId);
  // Checked as a file is, since a profile may have been imported.
  return past && openReplay(JSON.stringify(unpack(profile, past.replay))).replay;
}

function PastMatch({ open, matchId }: { readonly open: OpenGame; readonly matchId: string }): ReactNode {
  const back = gameLink(open.id, 'history');
  const found = useLoaded(async () => {
    const replay = findReplay(open.key, matchId);
    return replay === undefined ? void goInstead(back) : { replay, open: await asPlayedIn(replay, open) };
  });
  return found === undefined ? <Loading /> : <ReplayViewer {...found} back={back} />;
}

export function ReplayScreen({ open, query }: GameScreenProps): ReactNode {
  const matchId = query.get('match');
  return matchId === null ? <LastMatch open={open} /> : <PastMatch key={matchId} open={open} matchId={matchId} />;
}
