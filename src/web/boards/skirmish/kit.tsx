import './board.css';
import './players.css';
import './lanes.css';
import './draft.css';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit } from '../board.ts';
import { Board } from './Board.tsx';
import { cue, pause } from './pause.ts';
import { Rules } from './Rules.tsx';

export const kit: BoardKit<SkirmishView, SkirmishEvent> = {
  Board,
  Backdrop: () => <Scene art="arena" />,
  Rules,
  pause,
  cue,
  scores: ({ sides }) => sides.map(({ health }) => Math.max(0, health)),
};
