import './board.css';
import './players/gauges.css';
import './players/players.css';
import './field/field.css';
import './field/dock.css';
import './field/craft.css';
import './hand.css';
import './field/blasts.css';
import './panels/panels.css';
import './short.css';
import type { ReactNode } from 'react';
import { paletteOf, tone } from '../../../art/palette.ts';
import { type ArmadaEvent, type ArmadaView, cardAt } from '../../../rulesets/armada/view.ts';
import { hangar } from '../../hangar/kit.tsx';
import { Scene } from '../../ui/Scene.tsx';
import type { BoardKit, GameProps } from '../board.ts';
import { Board } from './Board.tsx';
import { cue, isRoutine, pause } from './pause.ts';
import { Rules } from './Rules.tsx';
import { Summary } from './screens/Summary.tsx';

/** An environment lights all of space in its colour. */
function Backdrop({ game, view }: GameProps & { readonly view: ArmadaView }): ReactNode {
  const card = view.environment && cardAt(game, view, view.environment.card);
  return (
    <>
      <Scene art="space" />
      <div className="nebula" style={{ color: card ? tone(paletteOf(card.look.colors[0]), 45) : 'transparent' }} />
    </>
  );
}

export const kit: BoardKit<ArmadaView, ArmadaEvent> = {
  Board,
  Backdrop,
  Rules,
  Summary,
  ...hangar,
  pause,
  cue,
  isRoutine,
  chapter: { type: 'turn', noun: 'turn' },
};
