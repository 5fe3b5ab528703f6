import './result.css';
import { type ReactNode, useLayoutEffect } from 'react';
import type { Replay } from '../../core/replay.ts';
import { isHotSeat } from '../../match/retrace.ts';
import type { BoardProps, SummaryProps } from '../boards/board.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink } from '../router.ts';
import { MuteButton } from '../sound/MuteButton.tsx';
import { playCue } from '../sound/sound.ts';
import { Earned } from '../trophies/Earned.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Title } from '../ui/Screen.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import type { Ending } from './session/moment.ts';

const ENDINGS: Readonly<Record<Ending, { readonly title: string; readonly icon: IconName }>> = {
  won: { title: 'You won!', icon: 'trophy' },
  lost: { title: 'You lost', icon: 'cross' },
  drawn: { title: 'It’s a draw', icon: 'equal' },
  conceded: { title: 'You lost', icon: 'flag' },
};

/** On a shared device the match is shown from a winner's side, where a person has won. */
export function headlineOf(ending: Ending, replay: Replay, name: string): string {
  if (!isHotSeat(replay)) return ENDINGS[ending].title;
  return { won: `${name} won!`, lost: 'The computer won', drawn: ENDINGS.drawn.title, conceded: 'Conceded' }[ending];
}

interface ResultProps extends Pick<BoardProps, 'seat' | 'names' | 'view' | 'frames'> {
  readonly open: OpenGame;
  readonly replay: Replay;
  readonly ending: Ending;
}

interface PanelProps extends ResultProps, Pick<SummaryProps, 'verdict'> {
  readonly title?: string;
  /** The code of the room that it was played in. */
  readonly room?: string;
  readonly children: ReactNode;
}

function Scores({
  open: { kit },
  seat,
  names,
  view,
  frames,
  conceded,
  verdict,
  replay,
}: SummaryProps & Pick<BoardProps, 'seat' | 'names'>): ReactNode {
  const scores = kit.scores?.(view) ?? [];
  const [last, ...earlier] = frames.filter(({ text }) => text !== '').reverse();
  const cause = earlier.find(({ event }) => kit.isDecisive?.(event) ?? true);
  const lastWords = cause === undefined ? last?.text : `${last.text}\nLast play: ${cause.text}`;
  return (
    <>
      <ul className="final-score" aria-label="Final score">
        {[...names.keys()].map((at) => (
          <li key={at} className={at === seat ? 'you' : 'them'}>
            {names[at]} <strong>{scores[at]}</strong>
          </li>
        ))}
      </ul>
      {/* These words say “you”, which on a shared device is everyone. */}
      {!isHotSeat(replay) && <p>{verdict ?? (conceded ? 'You conceded the match.' : lastWords)}</p>}
    </>
  );
}

/** What every result shows. The children are the buttons that lead on. */
export function ResultPanel({
  open,
  replay,
  seat,
  names,
  view,
  frames,
  ending,
  children,
  ...words
}: PanelProps): ReactNode {
  const { game, pictures, kit } = open;
  const { title = headlineOf(ending, replay, names[seat]), verdict, room } = words;
  // A layout effect, so that it sounds before any trophy does.
  useLayoutEffect(() => playCue(ending === 'conceded' ? 'lost' : ending), [ending]);
  const account = { open, replay, view, frames, verdict, conceded: ending === 'conceded' };
  return (
    <main className="result" data-ending={ending}>
      <div className="backdrop dimmed">
        <kit.Backdrop game={game} pictures={pictures} view={view} />
      </div>
      <div className="panel">
        <span className="medal">
          <Icon name={ENDINGS[ending].icon} />
        </span>
        <Title>{title}</Title>
        {kit.Summary ? <kit.Summary {...account} /> : <Scores {...account} seat={seat} names={names} />}
        <Earned open={open} seed={replay.seed} room={room} verdict={ENDINGS[ending].title} />
        {children}
      </div>
      <MuteButton />
    </main>
  );
}

export function Result({ again, ...result }: ResultProps & { again(): Promise<void> }): ReactNode {
  const { id } = result.open;
  const { attempt, refusal } = useAttempt('The match could not start');
  return (
    <>
      <ResultPanel {...result}>
        <div className="actions">
          <Button kind="primary" icon="play" onClick={() => attempt(again)}>
            Play again
          </Button>
          <LinkButton href={gameLink(id, 'replay')}>Replay</LinkButton>
          <LinkButton href={gameLink(id)}>Menu</LinkButton>
        </div>
      </ResultPanel>
      {refusal}
    </>
  );
}
