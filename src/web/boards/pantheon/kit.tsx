import './board.css';
import './rows/ranks.css';
import './rows/ranks-sized.css';
import './rows/figure.css';
import './status.css';
import './shop/odds.css';
import './talk.css';
import './shop/merge.css';
import './fight/fight.css';
import './map/stop.css';
import './map/map.css';
import './short.css';
import './screens/start.css';
import './screens/summary.css';
import type { PantheonEvent, PantheonView } from '../../../rulesets/pantheon/view.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit } from '../board.ts';
import { Board } from './Board.tsx';
import { cue, pause } from './pause.ts';
import { Rules } from './Rules.tsx';
import { Record } from './screens/Record.tsx';
import { Start } from './screens/Start.tsx';
import { Summary } from './screens/Summary.tsx';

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
