import type { Design } from '../../core/looks/craft.ts';
import { BRIDGES, dish, LAYER, pod, solid, turret } from './fittings.ts';
import type { Model } from './paint.ts';
import { arc, dome, mapped, moved, paired, plate, points, radial, type Solid, spin, turned } from './solids.ts';
import type { Style } from './styles.ts';

type Station = Design<'station'>;

const ARMS: Readonly<Record<Station['arms'], number>> = { two: 2, three: 3, four: 4, five: 5, six: 6, eight: 8 };

/** Upright, in tiers of a profile and a material. */
function tiers(style: Style, ...stack: readonly (readonly [string, Solid['material']])[]): Solid[] {
  return stack.map(([profile, material], at) =>
    solid(turned(points(profile), style.sides), material, LAYER.hull + at / 10),
  );
}

const CORES: Readonly<Record<Station['hull'], (style: Style, arms: number) => Solid[]>> = {
  wheel: (style) => [
    ...radial([solid(plate(arc(122, 166, 1, 44, 3), 0, 20, 9), 'hull', LAYER.wing)], 8),
    ...radial([solid(plate(arc(138, 150, 10, 35, 2), 20, 1, 1), 'glow', LAYER.wing + 0.1)], 8),
    ...tiers(style, ['64 0, 66 18, 54 32', 'paint'], ['46 32, 42 48', 'hull']),
  ],
  hub: (style) =>
    tiers(
      style,
      ['70 -24, 112 4, 112 14', 'dark'],
      ['108 14, 108 22', 'glow'],
      ['116 22, 92 44', 'paint'],
      ['76 44, 56 64', 'hull'],
    ),
  spire: (style) =>
    tiers(
      style,
      ['30 -40, 84 0, 76 22', 'paint'],
      ['48 22, 34 100', 'hull'],
      ['36 100, 36 112', 'glow'],
      ['62 112, 48 130', 'paint'],
      ['32 130, 28 160', 'hull'],
    ),
  fortress: (style, arms) => [
    ...tiers(
      style,
      ['138 -14, 138 10, 124 36', 'hull'],
      ['100 36, 100 44', 'glow'],
      ['102 44, 88 68', 'paint'],
      ['60 68, 52 88', 'hull'],
    ),
    ...radial([solid(plate(points('-17 -156, 17 -156, 22 -104, -22 -104'), 0, 52), 'dark', LAYER.hull + 0.05)], arms),
  ],
  star: (style, arms) => [
    ...mapped(
      radial(
        [
          solid(
            plate(style.outline(points('0 -215, 52 -84, 0 -10, -52 -84')), 0, 14, 9),
            'paint',
            LAYER.wing,
            'markings',
          ),
        ],
        arms,
      ),
      (point) => spin(point, 180 / arms),
    ),
    ...tiers(style, ['82 8, 74 34, 52 54', 'hull']),
  ],
  rock: (style) => [
    ...mapped([solid(turned(points('70 -50, 126 -10, 122 26, 88 54'), 11), 'rock', LAYER.hull - 0.2)], ([x, y, z]) => {
      const lump = 1 + 0.13 * Math.sin(x * 0.21 + y * 0.13 + z);
      return [x * lump, y * lump, z];
    }),
    ...tiers(style, ['62 54, 56 72', 'paint']),
  ],
};

/** Each stands at the end of an arm that points up. */
const MODULES: Readonly<Record<Station['modules'], (style: Style) => Solid[]>> = {
  panels: () => paired([solid(plate(points('7 -62, 62 -62, 62 46, 7 46'), 14, 4, 4), 'paint', LAYER.deck, 'cells')]),
  pods: (style) => [
    solid(turned(points('36 -8, 50 8, 48 20'), style.sides), 'paint', LAYER.deck),
    solid(dome(39, 20), 'glass', LAYER.top),
  ],
  turrets: (style) => [
    solid(turned(points('34 -10, 46 4, 42 16'), style.sides), 'hull', LAYER.deck),
    ...mapped(turret(style), ([x, y, z]) => [x * 1.5, y * 1.5, z * 1.5 + 16]),
  ],
  dishes: () => moved(dish(56), 0, 0, 8),
  spikes: (style) => [
    solid(turned(points('36 -6, 32 18'), style.sides), 'paint', LAYER.deck),
    solid(turned(points('16 18, 24 50, 1 140'), 5), 'glass', LAYER.top),
  ],
  tanks: (style) => [
    solid(turned(points('38 -16, 40 30'), style.sides), 'hull', LAYER.deck),
    solid(turned(points('38 30, 38 42'), style.sides), 'glow', LAYER.fitting),
    solid(turned(points('41 42, 40 62, 24 76'), style.sides), 'paint', LAYER.top),
  ],
  docks: (style) => [
    solid(plate(points('-50 -70, -30 -70, -30 8, 30 8, 30 -70, 50 -70, 50 36, -50 36'), 6, 16, 5), 'paint', LAYER.deck),
    ...moved([pod(style, '2 -78, 18 -22, 12 -4', 16, 'hull', LAYER.fitting)], 0, 0, 8),
  ],
  shields: () =>
    moved(
      [
        solid(plate(arc(176, 210, -114, -66, 5), -6, 46, 8), 'paint', LAYER.deck),
        solid(plate(arc(189, 197, -109, -71, 5), 40, 1, 1), 'glow', LAYER.top),
      ],
      0,
      180,
    ),
};

export function stationModel(station: Station, style: Style): Model {
  const count = ARMS[station.arms];
  const core = CORES[station.hull](style, count);
  const roof = Math.max(
    ...core.filter(({ material }) => material !== 'dark').flatMap(({ rings }) => rings.map((ring) => ring[0][2])),
  );
  const size = count > 5 ? 0.82 : count < 4 ? 1.2 : 1;
  const arm = [
    solid(plate(points('-13 -200, 13 -200, 17 -30, -17 -30'), 0, 12, 5), 'dark', LAYER.under, 'deck'),
    ...mapped(MODULES[station.modules](style), ([x, y, z]) => [x * size, y * size - 196, z * size]),
  ];
  // Seen from the front, the modules at the back pass behind the core.
  const arms = radial(arm, count).map((part) =>
    part.layer >= LAYER.deck && part.rings[0].reduce((sum, [, y]) => sum + y, 0) < 0
      ? { ...part, layer: LAYER.onWing + part.layer / 100 }
      : part,
  );
  const crown = mapped(BRIDGES[station.bridge](style), ([x, y, z]) => [x * 1.25, y * 1.25, z * 1.25 + roof]);
  return { solids: [...core, ...arms, ...crown], jets: [] };
}
