import { type ReactNode, useMemo } from 'react';
import { sceneSvg } from '../../art/scene.ts';

interface SceneProps {
  /** A scene's name. With any other text, `id` picks one. */
  readonly art: string;
  readonly id?: string;
  /** A designer's own picture, shown instead. */
  readonly image?: string;
}

/** A picture that covers its parent. As an image it is drawn once, however much moves in front of it. */
export function Scene({ art, id = art, image }: SceneProps): ReactNode {
  const url = useMemo(() => image ?? `data:image/svg+xml,${encodeURIComponent(sceneSvg(art, id))}`, [art, id, image]);
  return <img className="scene" src={url} alt="" />;
}
