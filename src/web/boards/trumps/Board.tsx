import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { TrumpsEvent, TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { Button } from '../../ui/Button.tsx';
import type { BoardProps } from '../board.ts';
import { does } from '../seating.ts';
import { Calls } from './Calls.tsx';
import { momentOf } from './moment.ts';
import { Piles } from './Piles.tsx';
import { TopCard } from './TopCard.tsx';

function promptFor({ activity, view, names, named }: BoardProps<TrumpsView, TrumpsEvent>): string {
  if (activity === 'choosing') return 'Your call: choose a stat';
  if (view.over) return 'The match is over';
  if (view.viewer === 'spectator' || view.viewer === view.leader)
    return `${does({ view, names }, view.leader, 'have', 'has')} the lead`;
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

  function onKeyDown({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (repeat || ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    if (key === 'Escape' && activity === 'showing') onSkip();
    else if (/^[1-9]$/.test(key) && moves.includes(Number(key) - 1)) onMove(Number(key) - 1);
  }

  return (
    <section ref={board} className="trumps" aria-label="Table" tabIndex={-1} onKeyDown={onKeyDown}>
      {controls}
      <Piles view={view} seat={seat} names={names} />
      {[seat, 1 - seat].map((of) => (
        <TopCard key={of} game={game} pictures={pictures} view={view} moment={moment} seat={seat} of={of} />
      ))}
      <Calls game={game} view={view} moment={moment} seat={seat} moves={moves} onMove={onMove} />
      <div className="trumps-talk plate">
        <p className={`trumps-reason ${side}`}>{moment.words}</p>
        {guide ?? (
          <div className="trumps-prompt">
            <p role="status">{promptFor(props)}</p>
            {activity === 'showing' && (
              <Button icon="skip" onClick={onSkip}>
                Skip
              </Button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
