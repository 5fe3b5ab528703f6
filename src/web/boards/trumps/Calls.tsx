import type { CSSProperties, ReactNode } from 'react';
import type { Game } from '../../../core/game.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import type { TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { exactValue } from '../../../rulesets/fantasy/trumps/words.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Icon } from '../../ui/Icon.tsx';
import { StatIcon } from '../table/StatIcon.tsx';
import { type Moment, trumpsOf } from './moment.ts';

interface CallsProps {
  readonly game: Game;
  readonly view: TrumpsView;
  readonly moment: Moment;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  onMove(move: Move): void;
}

function bringIntoView(row: HTMLElement | null): void {
  row?.parentElement?.scrollTo({ top: row.offsetTop - row.offsetHeight });
}

/** A button for each stat: your number, its name, and theirs once it is shown. The buttons stay, and so the focus. */
export function Calls({ game, view, moment: { called, shown }, seat, moves, onMove }: CallsProps): ReactNode {
  const { facts, pack } = trumpsOf(game);
  const own = shown?.cards[seat] ?? view.top;
  const theirs = shown?.cards[1 - seat];
  if (own === null && view.over) return null;
  const owner = view.viewer === seat ? 'Your top' : 'The near';
  const caller = view.leader === seat ? 'you' : 'them';
  return (
    <ul
      className="calls"
      aria-label={own === null ? 'Stats' : `${owner} card: ${game.cards[own].title}`}
      onKeyDown={moveFocusByArrows}
    >
      {game.stats.map(({ id, name, lowerIsBetter }, stat) => {
        const value = own === null ? '?' : exactValue(facts, own, stat);
        const other = theirs === undefined ? undefined : exactValue(facts, theirs, stat);
        const label = [`${name} ${value}`, lowerIsBetter && 'lower wins', other && `theirs ${other}`];
        const winner = stat === called ? shown?.winner : undefined;
        return (
          <li key={id} ref={stat === called ? bringIntoView : undefined}>
            <button
              type="button"
              className={`call ${caller}`}
              aria-label={label.filter(Boolean).join(', ')}
              aria-disabled={!moves.includes(stat)}
              data-called={stat === called}
              style={{ '--fill': own === null ? 0 : pack.standing(own, stat) } as CSSProperties}
              onClick={() => moves.includes(stat) && onMove(stat)}
            >
              <strong className="call-own" data-won={winner === seat}>
                {value}
              </strong>
              <span className="call-name">
                <StatIcon id={id} place={stat} /> {name}
                {lowerIsBetter && (
                  <span className="call-lower">
                    <Icon name="down" /> lower wins
                  </span>
                )}
              </span>
              <strong className="call-theirs" data-won={winner === 1 - seat} data-hidden={other === undefined}>
                {other ?? '?'}
              </strong>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
