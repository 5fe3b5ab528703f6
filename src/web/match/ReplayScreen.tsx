import { type ReactNode, useEffect, useMemo, useReducer, useRef } from 'react';
import type { Replay } from '../../core/replay.ts';
import { retrace } from '../../match/retrace.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink, goInstead } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Loading } from '../ui/Failure.tsx';
import { currentPace } from './pace.ts';
import { Playback } from './playback.ts';
import { Table } from './Table.tsx';
import { useSavedMatch } from './use-saved.ts';

/** A watcher has no move to pause over, so each sentence is given time to be read, at any pace. */
const READING_MS = 1500;
const FASTEST_FACTOR = 0.2;

function download(name: string, replay: Replay): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface ReplayViewerProps {
  /** The game as the replay was played in it. */
  readonly open: OpenGame;
  readonly replay: Replay;
  readonly back: string;
}

function ReplayViewer({ open, replay, back }: ReplayViewerProps): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const toggle = useRef<HTMLButtonElement>(null);
  const { seat, names, frames: all, match } = useMemo(() => retrace(open.game, replay), [open, replay]);
  const playback = useMemo(() => {
    const factor = (): number => Math.max(currentPace().factor, FASTEST_FACTOR);
    return new Playback((event, text) => Math.max(open.kit.pause(event), text ? READING_MS : 0) * factor(), redraw);
  }, [open]);
  useEffect(() => {
    playback.add(all);
    toggle.current?.focus();
    return () => playback.pause();
  }, [playback, all]);

  const { frames, busy, paused } = playback.showing;
  const running = busy && !paused;
  return (
    <Table
      open={open}
      title={`${open.game.title} replay`}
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
      extra={<Button onClick={() => download(`${open.id}-replay.json`, replay)}>Save file</Button>}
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
        </div>
      }
    />
  );
}

/** The game's last match, once it is over: until then its file would give away the deal. */
export function ReplayScreen({ open: { id } }: { readonly open: OpenGame }): ReactNode {
  const match = useSavedMatch(id);
  const playing = match?.saved.state === 'playing';
  useEffect(() => {
    if (playing) goInstead(gameLink(id, 'match'));
  }, [playing, id]);
  if (match === undefined || playing) return <Loading />;
  return <ReplayViewer open={match.open} replay={match.saved.replay} back={gameLink(id, 'match')} />;
}
