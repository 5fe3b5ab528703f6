import './match.css';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Replay } from '../../core/replay.ts';
import type { BoardProps } from '../boards/board.ts';
import type { OpenGame } from '../open-game.ts';
import { MuteButton } from '../sound/MuteButton.tsx';
import { useEventCues } from '../sound/use-event-cues.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { usePageTitle } from '../ui/Screen.tsx';
import { PaceChoice } from './PaceChoice.tsx';
import { usePace } from './pace.ts';

/** More than a round of four players gives rise to, so a screen reader misses nothing when they are skipped. */
const LINES_ANNOUNCED = 250;

interface TableProps extends Omit<BoardProps, 'game' | 'pictures' | 'mode' | 'controls' | 'deal'> {
  readonly open: OpenGame;
  readonly title: string;
  readonly replay?: Replay;
  /** The way out, which comes first among the controls. */
  readonly exit: ReactNode;
  /** The last control. */
  readonly extra: ReactNode;
  /** Notices and dialogs. */
  readonly children?: ReactNode;
}

/** A ruleset's board with what every match and replay has around it: the scene, the rules, the log and the pace. */
export function Table({ open, title, replay, exit, extra, children, ...board }: TableProps): ReactNode {
  const { game, pictures, mode, kit } = open;
  const [dialog, setDialog] = useState<'log' | 'pace' | 'rules'>();
  const close = (): void => setDialog(undefined);
  const lines = board.frames.flatMap(({ text }, at) => (text === '' ? [] : { text, at }));
  const deal = replay?.players.length === 1 ? { game: open.id, seed: replay.seed } : undefined;
  usePageTitle(title);
  useEventCues(kit, board.frames, board.seat);
  useEffect(() => void scrollTo(0, 0), []);
  const controls = (
    <div className="controls">
      {exit}
      <Button onClick={() => setDialog('rules')}>Rules</Button>
      {board.guide === undefined && <Button onClick={() => setDialog('log')}>Log</Button>}
      {board.guide === undefined && <Button onClick={() => setDialog('pace')}>Pace</Button>}
      {extra}
      <MuteButton />
    </div>
  );
  return (
    <main className="table" data-activity={board.activity} style={{ '--pace': usePace().factor } as CSSProperties}>
      <h1 className="unseen">{title}</h1>
      <div className="backdrop">
        <kit.Backdrop game={game} pictures={pictures} view={board.view} />
      </div>
      {children}
      <kit.Board
        game={game}
        pictures={pictures}
        mode={mode}
        deal={deal}
        named={replay?.names !== undefined}
        controls={controls}
        {...board}
      />
      <div className="unseen" role="log" aria-live="polite" aria-label="What is happening">
        {lines.slice(-LINES_ANNOUNCED).map(({ text, at }) => (
          <p key={at}>{text}</p>
        ))}
      </div>
      {dialog === 'log' && (
        <Dialog title="Log, newest first" onClose={close}>
          <ol className="log" reversed>
            {lines.toReversed().map(({ text, at }) => (
              <li key={at}>{text}</li>
            ))}
          </ol>
        </Dialog>
      )}
      {dialog === 'rules' && (
        <Dialog title="How to play" onClose={close}>
          <div className="rules">
            <kit.Rules game={game} pictures={pictures} mode={mode} />
          </div>
        </Dialog>
      )}
      {dialog === 'pace' && (
        <Dialog title="Pace" onClose={close}>
          <PaceChoice />
        </Dialog>
      )}
    </main>
  );
}
