import './board.css';
import './cards.css';
import './calls.css';
import type { ReactNode } from 'react';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { TrumpsEvent, TrumpsView } from '../../../rulesets/fantasy/trumps/view.ts';
import { pointCue } from '../../sound/event-cues.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit, GameProps } from '../board.ts';
import { Board } from './Board.tsx';
import { Rules } from './Rules.tsx';

const PAUSES: Record<TrumpsEvent['type'], number> = { dealt: 900, called: 700, revealed: 1700, taken: 750, ended: 900 };

function Backdrop({ game, pictures, view }: GameProps & { readonly view: TrumpsView }): ReactNode {
  if (view.environment === null) return <Scene art="arena" />;
  const { id, art } = (game as FantasyGame).environments[view.environment];
  return <Scene art={art} id={id} image={Object.hasOwn(pictures.images, art) ? pictures.images[art] : undefined} />;
}

export const kit: BoardKit<TrumpsView, TrumpsEvent> = {
  Board,
  Backdrop,
  Rules,
  pause: ({ type }) => PAUSES[type],
  cue(event, viewer) {
    if (event.type === 'revealed') return pointCue(event.winner, viewer);
    return ({ dealt: 'card', called: 'reveal', taken: 'card', ended: undefined } as const)[event.type];
  },
  scores: ({ piles }) => piles.map(({ size }) => size),
};
