import './board.css';
import './ranks.css';
import './ranks-sized.css';
import './figure.css';
import './status.css';
import './odds.css';
import './counsel.css';
import './merge.css';
import './fight.css';
import './stop.css';
import './map.css';
import './start.css';
import './summary.css';
import type { PantheonEvent, PantheonView } from '../../../rulesets/pantheon/view.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit } from '../board.ts';
import { Board } from './Board.tsx';
import { cue } from './effects.ts';
import { pause } from './pause.ts';
import { Record } from './Record.tsx';
import { Rules } from './Rules.tsx';
import { Start } from './Start.tsx';
import { Summary } from './Summary.tsx';

export const kit: BoardKit<PantheonView, PantheonEvent> = {
  Board,
  Backdrop: () => <Scene art="sanctum" />,
  Rules,
  Start,
  Summary,
  Record,
  pause,
  chapter: { type: 'fight', noun: 'fight' },
  cue,
};
