import { type ReactNode, useEffect, useRef } from 'react';
import type { TrumpsEvent, TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import type { BoardProps } from '../board.ts';
import { Commentary } from '../table/Commentary.tsx';
import { tableKeys } from '../table/keyboard.ts';
import { Calls } from './Calls.tsx';
import { momentOf } from './moment.ts';
import { Piles } from './Piles.tsx';
import { TopCard } from './TopCard.tsx';

function promptFor({ activity, view, names, named }: BoardProps<TrumpsView, TrumpsEvent>): string {
  if (activity === 'choosing') return 'Your call: choose a stat';
  if (view.over) return 'The match is over';
  if (view.viewer === view.leader) return 'Playing the round…';
  if (view.viewer === 'spectator') return `${names[view.leader]} calls the stat`;
  return `${named ? `${names[view.leader]} calls` : 'They call'} until you win`;
}

export function Board(props: BoardProps<TrumpsView, TrumpsEvent>): ReactNode {
  const { game, pictures, seat, names, frames, view, activity, moves, controls, guide, onMove, onSkip } = props;
  const board = useRef<HTMLElement>(null);
  const moment = momentOf(frames);
  const winner = (moment.shown ?? moment.taken)?.winner ?? null;
  const side = winner === null ? '' : winner === seat ? 'you' : 'them';
  useEffect(() => {
    // The Skip button goes away when it is the player's call, and the focus must not go with it.
    if (activity !== 'watching' && document.activeElement === document.body) {
      board.current?.querySelector<HTMLElement>('.call')?.focus({ preventScroll: true });
    }
  }, [activity]);

  const onKeyDown = tableKeys({
    onEscape: () => activity === 'showing' && onSkip(),
    onNumber: (number) => moves.includes(number - 1) && onMove(number - 1),
  });

  return (
    <section ref={board} className="board trumps" aria-label="Table" tabIndex={-1} onKeyDown={onKeyDown}>
      {controls}
      <Piles view={view} seat={seat} names={names} />
      {[seat, 1 - seat].map((of) => (
        <TopCard key={of} game={game} pictures={pictures} view={view} moment={moment} seat={seat} of={of} />
      ))}
      <Calls game={game} view={view} moment={moment} seat={seat} moves={moves} onMove={onMove} />
      <Commentary
        guide={guide}
        activity={activity}
        reason={<p className={`reason ${side}`}>{moment.words}</p>}
        prompt={promptFor(props)}
        onSkip={onSkip}
      />
    </section>
  );
}
