import './board.css';
import './arena.css';
import './picker.css';
import './panels.css';
import type { ReactNode } from 'react';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { DuelEvent, DuelView } from '../../../rulesets/fantasy/duel-view.ts';
import { pointCue, tableCue } from '../../sound/event-cues.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit, GameProps } from '../board.ts';
import { Board } from './Board.tsx';
import { Rules } from './Rules.tsx';

const PAUSES: Partial<Record<DuelEvent['type'], number>> = { revealed: 850, contest: 850, ended: 900 };

function Backdrop({ game, pictures, view }: GameProps & { readonly view: DuelView }): ReactNode {
  const { id, art } = (game as FantasyGame).environments[view.environment];
  return <Scene art={art} id={id} image={Object.hasOwn(pictures.images, art) ? pictures.images[art] : undefined} />;
}

export const kit: BoardKit<DuelView, DuelEvent> = {
  Board,
  Backdrop,
  Rules,
  pause: ({ type }) => PAUSES[type] ?? 0,
  cue(event, viewer) {
    if (event.type === 'sealed') return event.seat === viewer ? 'card' : undefined;
    if (event.type === 'contest') return pointCue(event.winner, viewer);
    return event.type === 'revealed' ? 'reveal' : tableCue(event);
  },
  scores: ({ points }) => points,
};
