/** Parts that ships and stations share. Each stands at the origin, on z = 0. */
import type { Craft } from '../../core/looks/craft.ts';
import { body, dome, type Material, moved, type Point, paired, points, type Solid, turned } from './solids.ts';
import type { Style } from './styles.ts';

/** From the bottom up. */
export const LAYER = { under: 0, wing: 1, onWing: 2, hull: 3, deck: 4, fitting: 5, top: 6, tip: 7 };

export function solid(rings: Point[][], material: Material, layer: number, lid?: Solid['lid']): Solid {
  return { rings, material, layer, lid };
}

/** A small body, which no style reworks. */
export function pod(style: Style, side: string, height: number, material: Material, layer: number): Solid {
  const plain = { ...style, body: (same: Parameters<Style['body']>[0]) => [...same] };
  return solid(body(plain, points(side), 0, height), material, layer);
}

export function turret(style: Style): Solid[] {
  return [
    solid(turned(points('23 0, 22 6'), style.sides), 'dark', LAYER.fitting),
    ...paired(moved([pod(style, '4 -56, 4 -8', 6, 'dark', LAYER.top)], 7, 0, 8)),
    solid(turned(points('18 6, 16 16, 9 20'), style.sides), 'paint', LAYER.tip),
  ];
}

export function dish(radius: number): Solid[] {
  const bowl = turned(
    [
      [radius * 0.3, 0],
      [radius, 20],
      [radius * 0.86, 21],
    ],
    16,
  );
  return [
    solid(bowl, 'hull', LAYER.fitting),
    solid(turned([[radius * 0.72, 21]], 16), 'dark', LAYER.top),
    solid(turned(points('9 21, 3 50, 6 54, 2 60'), 6), 'glow', LAYER.tip),
  ];
}

export const BRIDGES: Readonly<Record<Craft['bridge'], (style: Style) => Solid[]>> = {
  canopy: (style) => [
    pod(style, '6 -52, 22 -8, 20 30, 10 44', 6, 'dark', LAYER.fitting),
    ...moved([pod(style, '4 -44, 16 -8, 14 24, 6 32', 18, 'glass', LAYER.top)], 0, 0, 4),
  ],
  dome: (style) => [
    solid(turned(points('35 -4, 32 6'), style.sides), 'dark', LAYER.fitting),
    solid(dome(27, 6), 'glass', LAYER.top),
  ],
  tower: (style) => [
    pod(style, '14 -34, 24 -18, 24 40', 24, 'hull', LAYER.fitting),
    ...moved([pod(style, '26 -14, 34 -4, 34 10', 10, 'glass', LAYER.top)], 0, 0, 24),
    ...moved([pod(style, '24 -8, 34 0, 30 22', 8, 'paint', LAYER.tip)], 0, 0, 35),
  ],
  eye: (style) => [
    solid(turned(points('36 -4, 31 9'), style.sides), 'paint', LAYER.fitting),
    solid(dome(25, 8), 'glow', LAYER.top),
    ...moved([pod(style, '1 -19, 7 0, 1 19', 2, 'dark', LAYER.tip)], 0, 0, 28),
  ],
  crystal: () => [
    solid(turned(points('32 -4, 26 6'), 6), 'dark', LAYER.fitting),
    solid(turned(points('14 6, 25 36, 1 88'), 5), 'glass', LAYER.top),
  ],
  reactor: (style) => [
    solid(turned(points('38 -4, 36 12, 28 15'), style.sides), 'dark', LAYER.fitting),
    solid(turned([[24, 15]], style.sides), 'glow', LAYER.top),
    solid(turned(points('11 15, 9 26'), style.sides), 'hull', LAYER.tip),
  ],
};
