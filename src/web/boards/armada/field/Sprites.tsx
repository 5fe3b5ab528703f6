/** Small pictures, each drawn once. They are decoration: words beside them carry the meaning. */

import type { ReactNode } from 'react';
import type { CardFace, Medal } from '../../../../art/face.ts';
import { baseSvg, medalSvg, pieceSvg, pipSvg } from '../../../../art/pieces.ts';
import type { Color } from '../../../../core/looks/look.ts';
import type { Seat } from '../../../../core/ruleset.ts';
import type { BaseView } from '../../../../rulesets/armada/view.ts';
import { Sprite } from '../../../ui/Sprite.tsx';

export function Hull({ face, facing = 'up' }: { readonly face: CardFace; readonly facing?: 'up' | 'down' }): ReactNode {
  const { id, picture, flagship, look } = face;
  return (
    <Sprite className="hull" of={[id, picture, flagship, look?.colors, facing]} draw={() => pieceSvg(face, facing)} />
  );
}

export function Station({ color, seat }: { readonly color: Color; readonly seat: Seat }): ReactNode {
  return <Sprite className="station" of={[color, seat]} draw={() => baseSvg(color, `${color} ${seat}`)} />;
}

export function Medals({ medals }: { readonly medals: readonly Medal[] }): ReactNode {
  return (
    <span className="ribbons">
      {medals.map((medal) => (
        <Sprite key={medal.id} className="ribbon" of={medal} draw={() => medalSvg(medal)} />
      ))}
    </span>
  );
}

export const sayEnergy = ({ energy }: BaseView): string =>
  energy.map(({ color, amount }) => `${amount} ${color}`).join(', ');

/** Each colour has an emblem of its own. */
export function Energy({ base, named }: { readonly base: BaseView; readonly named?: boolean }): ReactNode {
  return (
    <span className="energy">
      {base.energy.map(({ color, amount }) => (
        <span key={color}>
          <Sprite className="energy-pip" of={color} draw={() => pipSvg(color)} />
          <b key={amount}>{amount}</b>
        </span>
      ))}
      {named && base.energy.length === 1 && <small>energy</small>}
    </span>
  );
}
