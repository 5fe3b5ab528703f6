import { type ReactNode, useState } from 'react';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { DuelView } from '../../../rulesets/fantasy/duel/view.ts';
import { Scene } from '../../ui/Scene.tsx';
import type { GameProps } from '../board.ts';

export function Setting({ game, pictures, environment }: GameProps & { readonly environment: number }): ReactNode {
  const { id, art } = (game as FantasyGame).environments[environment];
  return <Scene art={art} id={id} image={Object.hasOwn(pictures.images, art) ? pictures.images[art] : undefined} />;
}

/** The environment's scene. A new one fades in over the one before. */
export function Backdrop({ game, pictures, view }: GameProps & { readonly view: DuelView }): ReactNode {
  const [layers, setLayers] = useState([view.environment]);
  if (layers.at(-1) !== view.environment) setLayers([...layers.slice(-1), view.environment]);
  return layers.map((environment) => (
    <div key={environment} className="duel-scene">
      <Setting game={game} pictures={pictures} environment={environment} />
    </div>
  ));
}
