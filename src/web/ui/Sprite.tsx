import type { ReactNode } from 'react';

const MOST_KEPT = 300;
const drawn = new Map<string, string>();

interface SpriteProps {
  readonly className: string;
  /** All that the picture depends on. */
  readonly of: unknown;
  /** Gives its SVG. */
  draw(): string;
}

/** A picture that is drawn once, however often it is shown and whatever moves over it. Words near it carry the meaning. */
export function Sprite({ className, of, draw }: SpriteProps): ReactNode {
  const key = JSON.stringify([className, of]);
  const url = drawn.get(key) ?? `data:image/svg+xml,${encodeURIComponent(draw())}`;
  if (drawn.size > MOST_KEPT) drawn.clear();
  drawn.set(key, url);
  return <img className={className} src={url} alt="" draggable={false} />;
}
