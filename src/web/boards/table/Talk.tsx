import './talk.css';
import type { ReactNode } from 'react';
import type { BoardProps } from '../board.ts';
import type { Advice } from './advice.tsx';
import { ACTOR } from './spots.ts';

interface TalkProps extends Advice {
  readonly table: Pick<BoardProps, 'guide' | 'activity'>;
  /** Of the player whose turn it is. */
  readonly side: 'you' | 'them';
  /** `Your`, `Ana’s`. */
  readonly whose: string;
  readonly turn: number;
  /** A small picture of the card that is acting. */
  readonly actor: ReactNode;
  readonly refusal?: string;
  /** The last thing that happened; or, before anything has, the aim of the game. */
  readonly latest: string;
  /** Stands first, with the class `emblem`. */
  readonly children?: ReactNode;
}

/** In the grid area `talk`: whose turn it is, what to do now, and what has just happened. */
export function Talk({
  table: { guide, activity },
  side,
  whose,
  turn,
  actor,
  children,
  ...words
}: TalkProps): ReactNode {
  const { prompt, detail, refusal, latest, buttons } = words;
  const said = refusal ?? detail;
  return (
    <div className={`midfield plate ${side}`}>
      {children}
      <p className="whose-turn">
        <strong>{whose} turn</strong> <span>Turn {turn}</span>
        <span className="actor" data-spot={ACTOR}>
          {actor}
        </span>
      </p>
      {(guide === undefined || activity === 'watching') && (
        <div className="words">
          <div role="status">
            {prompt && <p className="to-do">{prompt}</p>}
            {said && <p data-refusal={refusal !== undefined}>{said}</p>}
          </div>
          {!said && <p className="latest">{latest}</p>}
        </div>
      )}
      {guide}
      <div className="deeds">{buttons}</div>
    </div>
  );
}
