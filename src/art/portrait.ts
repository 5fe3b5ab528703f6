import type { CardFace } from './face.ts';
import { illustration } from './illustration.ts';
import { Canvas } from './svg.ts';

const WIDTH = 250;
const HEIGHT = 280;

/** A card's picture alone, as an SVG a little taller than wide, for a piece on a board. */
export function portraitSvg(face: CardFace): string {
  const c = new Canvas(face.id, 'p');
  const picture = illustration(c, face, { x: 0, y: 0, width: WIDTH, height: HEIGHT });
  return c.finish(`viewBox="0 0 ${WIDTH} ${HEIGHT}"`, picture);
}
