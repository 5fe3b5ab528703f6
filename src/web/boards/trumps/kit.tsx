import './board.css';
import './cards.css';
import './calls.css';
import type { TrumpsEvent, TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { pointCue } from '../../sound/event-cues.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit } from '../board.ts';
import { Setting } from '../fantasy/Backdrop.tsx';
import { Board } from './Board.tsx';
import { Rules } from './Rules.tsx';

const PAUSES: Record<TrumpsEvent['type'], number> = { dealt: 900, called: 700, revealed: 1700, taken: 750, ended: 900 };

export const kit: BoardKit<TrumpsView, TrumpsEvent> = {
  Board,
  Backdrop: ({ view: { environment }, ...art }) =>
    environment === null ? <Scene art="arena" /> : <Setting {...art} environment={environment} />,
  Rules,
  pause: ({ type }) => PAUSES[type],
  cue(event, viewer) {
    if (event.type === 'revealed') return pointCue(event.winner, viewer);
    return ({ dealt: 'card', called: 'reveal', taken: 'card', ended: undefined } as const)[event.type];
  },
  scores: ({ piles }) => piles.map(({ size }) => size),
};
