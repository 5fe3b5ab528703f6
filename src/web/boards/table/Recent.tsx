import './recent.css';
import type { ReactNode } from 'react';
import type { Frame } from '../../../match/match.ts';

const RECENT_LINES = 24;

interface RecentProps<Shown> {
  readonly frames: readonly Shown[];
  /** Whose colour a line has. */
  sideOf(frame: Shown): 'you' | 'them';
}

/** The end of the log, in the grid area `recent`, where there is room for it. A screen reader has the whole. */
export function Recent<Shown extends Frame>({ frames, sideOf }: RecentProps<Shown>): ReactNode {
  const first = Math.max(0, frames.length - RECENT_LINES);
  const lines = frames.slice(first).map((frame, at) => ({ frame, number: first + at }));
  return (
    <div className="recent plate" aria-hidden="true">
      <ol>
        {lines.map(({ frame, number }) => (
          <li key={number} className={sideOf(frame)} data-event={frame.event.type}>
            {frame.text}
          </li>
        ))}
      </ol>
    </div>
  );
}
