import type { ReactNode } from 'react';
import { sceneSvg } from '../../art/scene.ts';
import { Sprite } from './Sprite.tsx';

interface SceneProps {
  /** A scene's name. With any other text, `id` picks one. */
  readonly art: string;
  readonly id?: string;
  /** A designer's own picture, shown instead. */
  readonly image?: string;
}

/** A picture that covers its parent. */
export function Scene({ art, id = art, image }: SceneProps): ReactNode {
  if (image !== undefined) return <img className="scene" src={image} alt="" />;
  return <Sprite className="scene" of={[art, id]} draw={() => sceneSvg(art, id)} />;
}
