import './board.css';
import './arena.css';
import './tally.css';
import './picker.css';
import './panels.css';
import './surroundings.css';
import type { DuelEvent, DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { pointCue, tableCue } from '../../sound/event-cues.ts';
import type { BoardKit } from '../board.ts';
import { Backdrop } from './Backdrop.tsx';
import { Board } from './Board.tsx';
import { Rules } from './Rules.tsx';

const PAUSES: Partial<Record<DuelEvent['type'], number>> = {
  revealed: 850,
  triggered: 900,
  changed: 700,
  gained: 900,
  contest: 850,
  ended: 900,
};
const PASSIVE_PAUSE = 1400;
const SUM_PAUSE = 1200;

function pause(event: DuelEvent): number {
  if (event.type === 'changed' && event.cause === null) return PASSIVE_PAUSE;
  return event.type === 'contest' && event.parts !== null ? SUM_PAUSE : (PAUSES[event.type] ?? 0);
}

export const kit: BoardKit<DuelView, DuelEvent> = {
  Board,
  Backdrop,
  Rules,
  pause,
  cue(event, viewer) {
    if (event.type === 'sealed') return event.seat === viewer ? 'card' : undefined;
    if (event.type === 'contest') return pointCue(event.winner, viewer);
    return event.type === 'revealed' ? 'reveal' : tableCue(event);
  },
  scores: ({ points }) => points,
};
