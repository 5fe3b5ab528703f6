/** Square drawings on a clear ground, for a table. */
import type { Design } from '../core/looks/craft.ts';
import type { Color, Pip } from '../core/looks/look.ts';
import { makeRng, pick } from '../core/rng.ts';
import { energyDisc, medal, mercenaryMark } from './cards/badges.ts';
import { drawCraft } from './craft/draw.ts';
import type { CardFace, Medal } from './face.ts';
import { paletteOf } from './palette.ts';
import { subject } from './space-picture.ts';
import { Canvas, placed } from './svg.ts';

const BOX = { x: 0, y: 0, width: 300, height: 300 };

function piece(seed: string, draw: (c: Canvas) => string): string {
  const c = new Canvas(seed);
  return c.finish(`viewBox="0 0 ${BOX.width} ${BOX.height}"`, draw(c));
}

function badge(draw: (c: Canvas) => string): string {
  const c = new Canvas('');
  return c.finish('viewBox="-27 -27 54 54"', draw(c));
}

/** A card's ship, station or icon with no scenery. A ship points `up` or `down` the table. */
export function pieceSvg(face: CardFace, facing: 'up' | 'down' = 'up'): string {
  const pose = { turn: facing === 'up' ? 0 : 180, tilt: 28 };
  return piece(face.id, (c) => subject(c, face, { ...BOX, y: facing === 'up' ? -6 : 16, height: 290 }, pose, 44));
}

/** A player's base, in their main colour. `seed` varies its build. */
export function baseSvg(color: Color | undefined, seed: string): string {
  const rng = makeRng(seed);
  const base: Design<'station'> = {
    form: 'station',
    hull: pick(rng, ['fortress', 'hub', 'spire'] as const),
    arms: pick(rng, ['five', 'six'] as const),
    modules: pick(rng, ['turrets', 'shields', 'pods'] as const),
    bridge: pick(rng, ['dome', 'crystal', 'reactor'] as const),
    markings: 'stripes',
  };
  return piece(seed, (c) =>
    drawCraft(c, base, [paletteOf(color)], { turn: 0, tilt: 0 }, { x: 6, y: 6, width: 288, height: 288 }, 0),
  );
}

/** The emblem of a colour of energy. */
export function pipSvg(color: Pip['color']): string {
  return badge((c) => placed(0, 0, 1.25, energyDisc(c, color)));
}

export function medalSvg(worn: Medal): string {
  return badge((c) => medal(c, worn));
}

export function mercenarySvg(): string {
  return badge(mercenaryMark);
}
