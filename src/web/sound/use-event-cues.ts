import { useEffect, useRef } from 'react';
import type { Seat } from '../../core/ruleset.ts';
import type { Frame } from '../../match/match.ts';
import type { BoardKit } from '../boards/board.ts';
import { playCue } from './sound.ts';

/** Sounds each event as it is shown. Of those that appear together, as when skipping, only the last is heard. */
export function useEventCues({ cue }: BoardKit, frames: readonly Frame[], seat: Seat): void {
  const heard = useRef(frames.length);
  useEffect(() => {
    const last = frames
      .slice(heard.current)
      .flatMap(({ event }) => cue?.(event, seat) ?? [])
      .at(-1);
    heard.current = frames.length;
    if (last !== undefined) playCue(last);
  }, [cue, frames, seat]);
}
