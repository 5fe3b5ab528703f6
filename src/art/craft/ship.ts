import type { Design } from '../../core/looks/craft.ts';
import { BRIDGES, dish, LAYER, pod, solid, turret } from './fittings.ts';
import { HULLS, type Hull, WINGS } from './hulls.ts';
import type { Model } from './paint.ts';
import { body, type Flat, mapped, moved, paired, plate, points, type Solid } from './solids.ts';
import type { Style } from './styles.ts';

type Ship = Design<'ship'>;

/** A hull as other parts need to know it. */
interface Mounts extends Hull {
  readonly nose: number;
  readonly tail: number;
}

const WEAPONS: Readonly<Record<Ship['weapons'], (style: Style, hull: Mounts) => Solid[]>> = {
  cannon: (style, { nose }) =>
    moved([pod(style, '17 -52, 17 -28, 11 -24, 11 30, 20 40, 20 200', 20, 'dark', LAYER.onWing)], 0, nose),
  guns: (style, { root }) =>
    paired(
      moved(
        [
          pod(style, '7 -150, 7 -130, 4 -126, 5 -50', 9, 'dark', LAYER.under),
          pod(style, '7 -66, 13 -48, 13 20', 18, 'dark', LAYER.onWing),
        ],
        root[0] + 42,
        root[1] - 14,
      ),
    ),
  turrets: (style, { bridge, height }) =>
    (bridge > 40 ? [-85, -160] : bridge < -60 ? [95, 170] : [-75, 90]).flatMap((aft) =>
      moved(turret(style), 0, bridge + aft, height - 4),
    ),
  missiles: (style, { root }) =>
    paired(
      [0, 1, 2].flatMap((at) =>
        moved(
          [
            pod(style, '8 -40, 8 26, 13 40', 12, 'hull', LAYER.onWing),
            pod(style, '1 -68, 9 -44, 9 -38', 12, 'glow', LAYER.onWing),
          ],
          root[0] + 34 + at * 22,
          root[1] - 22 + at * 12,
          8,
        ),
      ),
    ),
  lance: (style, { nose }) =>
    moved(
      [
        pod(style, '1 -80, 9 -20, 7 170', 8, 'glow', LAYER.under),
        ...paired(moved([pod(style, '2 -34, 8 10, 8 180', 12, 'dark', LAYER.onWing)], 18, 0)),
      ],
      0,
      nose,
    ),
  dish: (_, { bridge, height }) => moved(dish(50), 0, bridge + (bridge > 10 ? -105 : 100), height - 4),
  ram: (style, { nose }) =>
    moved(
      [
        solid(
          plate(style.outline(points('0 -56, 84 56, 30 36, 0 90, -30 36, -84 56')), 4, 26, 13),
          'paint',
          LAYER.deck,
        ),
      ],
      0,
      nose + 16,
    ),
  claws: (style, { nose }) =>
    paired(
      moved(
        [
          solid(
            plate(style.outline(points('0 130, 30 84, 48 24, 18 -54, 78 4, 78 84, 20 170')), 0, 12),
            'paint',
            LAYER.onWing,
          ),
        ],
        0,
        nose,
      ),
    ),
  unarmed: () => [],
};

/** For each right-hand or middle engine: how far out, how far aft, and its size. */
const ENGINES: Readonly<Record<Ship['engines'], (hull: Mounts) => (readonly [number, number, number])[]>> = {
  single: () => [[0, 0, 1.55]],
  twin: () => [[30, 0, 1.1]],
  triple: () => [
    [0, 14, 1.1],
    [44, -14, 0.9],
  ],
  quad: () => [
    [19, 8, 0.8],
    [54, -18, 0.8],
  ],
  outboard: ({ root, tail }) => [[root[0] + 58, Math.min(root[1] + 70 - tail, 0), 1.2]],
  tendril: () => [],
};

function tendrils({ tail }: Mounts): Solid[] {
  const strand = (out: number, length: number): Solid => {
    const edge = (side: number): Flat[] =>
      Array.from({ length: 10 }, (_, at) => [
        out * (0.4 + at / 7) + Math.sin(at * 0.9 + out) * at * 1.7 + side * (10 - at),
        tail - 50 + (at * length) / 9,
      ]);
    return solid(plate([...edge(1), ...edge(-1).reverse()], 0, 6, 2), out > 20 ? 'paint' : 'glass', LAYER.under);
  };
  return paired([strand(42, 135), strand(13, 165)]);
}

function wings(style: Style, { wings: shape }: Ship, { root }: Mounts): Solid[] {
  const plates = WINGS[shape].map((outline, at) => {
    const strut = at === 0 && (shape === 'ring' || shape === 'sail');
    const rings = plate(strut ? points(outline) : style.outline(points(outline)), 0, 9);
    if (strut) return solid(rings, 'dark', LAYER.under);
    return solid(rings, 'paint', LAYER.wing, shape === 'sail' ? 'cells' : 'markings');
  });
  const outrigger = moved([pod(style, '4 -104, 24 -56, 26 56, 14 92', 28, 'hull', LAYER.onWing)], 120, 10);
  // Wings on a broad hull are shorter, so that every ship has about the same span.
  const span = Math.min(1, (235 - root[0]) / 185);
  return paired(
    mapped([...plates, ...(shape === 'pod' ? outrigger : [])], ([x, y, z]) => [root[0] + x * span, root[1] + y, z]),
  );
}

export function shipModel(ship: Ship, style: Style): Model {
  const shape = HULLS[ship.hull];
  const side = points(shape.side);
  const hull: Mounts = { ...shape, nose: side[0][1], tail: side[side.length - 1][1] };
  const { height, flank, nose, tail } = hull;
  const engines = ENGINES[ship.engines](hull).flatMap(([x, aft, size]) =>
    (x === 0 ? [0] : [x, -x]).map((across) => ({ x: across, y: tail + aft, size })),
  );
  const nacelle = [
    pod(style, '13 4, 19 30', 16, 'dark', LAYER.wing),
    pod(style, '9 -92, 20 -66, 20 2, 15 12', 22, 'hull', LAYER.onWing),
  ];
  const [reach, at] = [hull.root[0] + 56, hull.root[1]];
  const pylon = solid(
    plate(points(`${-reach} ${at - 22}, ${reach} ${at - 22}, ${reach} ${at + 14}, ${-reach} ${at + 14}`), 0, 5, 3),
    'dark',
    LAYER.under,
  );
  const flanks = flank
    ? paired(
        moved(
          [
            {
              ...solid(body(style, points(flank[1]), 0, 30), 'hull', LAYER.hull - 0.5, 'deck'),
              nose: points(flank[1])[1][1],
            },
          ],
          flank[0],
          0,
        ),
      )
    : [];
  return {
    solids: [
      ...wings(style, ship, hull),
      ...engines.flatMap(({ x, y, size }) =>
        mapped(nacelle, (point) => [x + point[0] * size, y + point[1] * size, point[2] * size]),
      ),
      ...(ship.engines === 'tendril' ? tendrils(hull) : []),
      ...flanks,
      ...(ship.weapons === 'guns' || ship.weapons === 'missiles' || ship.engines === 'outboard' ? [pylon] : []),
      { ...solid(body(style, side, 0, height), 'hull', LAYER.hull, 'deck'), nose: nose + (tail - nose) * 0.2 },
      ...WEAPONS[ship.weapons](style, hull),
      ...moved(BRIDGES[ship.bridge](style), 0, hull.bridge, height - 2),
    ],
    jets: engines.map(({ x, y, size }) => [x, y + 26 * size, size]),
  };
}
