import './board.css';
import './arena.css';
import './tally.css';
import './picker.css';
import './panels.css';
import './surroundings.css';
import type { DuelEvent, DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import type { BoardKit } from '../board.ts';
import { Backdrop } from './Backdrop.tsx';
import { Board } from './Board.tsx';
import { cue, pause } from './pause.ts';
import { Rules } from './Rules.tsx';

export const kit: BoardKit<DuelView, DuelEvent> = {
  Board,
  Backdrop,
  Rules,
  pause,
  cue,
  isDecisive: ({ type }) => type === 'contest',
  scores: ({ points }) => points,
};
