import './parts.css';
import { type ReactNode, useDeferredValue } from 'react';
import type { CardFace, Medal } from '../../../art/face.ts';
import { componentColor, componentSvg, gemSvg } from '../../../art/gems.ts';
import { medalSvg, mercenarySvg, pipSvg } from '../../../art/pieces.ts';
import type { Pip } from '../../../core/looks/look.ts';
import type { GemKind } from '../../../rulesets/armada/fleet/gems.ts';
import { Hull } from '../../boards/armada/field/Sprites.tsx';
import { Sprite } from '../../ui/Sprite.tsx';
import type { BerthProps } from '../berth.ts';

/** An `unhurried` one, in a long list, is drawn after the screen has been shown. */
export function Ship({ face, unhurried }: { readonly face: CardFace; readonly unhurried?: boolean }): ReactNode {
  const due = useDeferredValue(true, !unhurried);
  return <span className="bay-ship">{due && <Hull face={face} />}</span>;
}

export function Emblem({ color }: Pick<Pip, 'color'>): ReactNode {
  return <Sprite className="bay-pip" of={color} draw={() => pipSvg(color)} />;
}

export function MedalArt({ medal }: { readonly medal: Medal }): ReactNode {
  return <Sprite className="bay-medal" of={medal} draw={() => medalSvg(medal)} />;
}

export function ComponentArt({ name }: { readonly name: string }): ReactNode {
  return <Sprite className="bay-pip" of={{ name }} draw={() => componentSvg(name)} />;
}

export function MercenaryArt(): ReactNode {
  return <Sprite className="bay-gem" of="mercenary" draw={mercenarySvg} />;
}

/** In the colour of the one faction that it serves, or else of its first component. */
export function GemArt({ berth: { open, fleet }, gem }: BerthProps & { readonly gem: GemKind }): ReactNode {
  const cards = [...gem.cards].flatMap((id) => fleet.blueprints.get(id) ?? []);
  const served = fleet.factions.find(({ id }) => cards.every((one) => one.card.factions.includes(id)))?.color;
  const picture = open.pictures.gems?.[[...fleet.gems.keys()].indexOf(gem.id)];
  const color = served ?? componentColor(Object.keys(gem.levels[0].recipe)[0]);
  return <Sprite className="bay-gem" of={[picture, color]} draw={() => gemSvg(picture, color)} />;
}

/** Decoration for a number that is also given in words. */
export function Meter({ value, max }: { readonly value: number; readonly max: number }): ReactNode {
  return (
    <span className="bay-meter" aria-hidden="true">
      <span style={{ width: `${max === 0 ? 100 : Math.min(100, (100 * value) / max)}%` }} />
    </span>
  );
}
