/** The outlines of ships, nose up, within about 250 of the middle. */
import type { Design } from '../../core/looks/craft.ts';

export interface Hull {
  /** The right side of the main body: half-width and y, from nose to tail. */
  readonly side: string;
  readonly height: number;
  /** A body on either flank: how far out, and its right side. */
  readonly flank?: readonly [number, string];
  /** Where wings take root. */
  readonly root: readonly [x: number, y: number];
  /** The y of the bridge. */
  readonly bridge: number;
}

function hull(side: string, height: number, root: Hull['root'], bridge: number, flank?: Hull['flank']): Hull {
  return { side, height, root, bridge, flank };
}

export const HULLS: Readonly<Record<Design<'ship'>['hull'], Hull>> = {
  dart: hull('3 -200, 30 -70, 46 60, 34 140', 34, [26, 40], -20),
  needle: hull('2 -260, 17 -140, 20 20, 40 90, 30 170', 28, [16, 80], 85),
  wedge: hull('5 -235, 58 -50, 118 140, 70 165', 38, [62, 70], 75),
  hammer: hull('60 -205, 104 -180, 104 -138, 32 -108, 30 10, 58 60, 52 165', 36, [34, 80], 75),
  fork: hull('16 -50, 60 10, 64 100, 40 150', 38, [58, 70], 55, [52, '3 -230, 22 -130, 26 30, 14 90']),
  trident: hull('3 -240, 24 -120, 28 10, 82 60, 70 115, 36 155', 34, [60, 80], 60, [
    74,
    '2 -150, 18 -70, 20 70, 8 110',
  ]),
  saucer: hull('34 -190, 92 -155, 120 -85, 92 -15, 34 20, 30 90, 42 150', 32, [22, 95], -85),
  barge: hull('34 -200, 54 -170, 54 -40, 58 90, 48 170', 42, [72, 50], 100, [
    70,
    '16 -130, 28 -112, 28 -20, 28 76, 16 92',
  ]),
  carrier: hull('40 -120, 62 -90, 62 30, 56 150', 26, [96, 60], 70, [84, '20 -215, 36 -175, 38 -20, 38 130, 26 170']),
  beetle: hull('14 -170, 44 -140, 36 -96, 84 -50, 98 40, 66 120, 28 150', 52, [62, 0], -30),
  manta: hull('22 -150, 56 -115, 150 -10, 56 50, 24 110, 16 165', 32, [74, 0], -50),
  spine: hull('6 -240, 42 -185, 16 -135, 50 -85, 18 -35, 58 20, 22 75, 46 125, 28 170', 32, [26, 25], 20),
  orb: hull('28 -105, 76 -76, 100 -10, 80 58, 38 88, 32 118', 66, [70, 0], -10),
  spear: hull('2 -250, 76 -96, 26 -112, 24 40, 48 100, 38 165', 32, [22, 85], 80),
  whale: hull('30 -225, 76 -180, 92 -80, 72 40, 34 130, 46 175', 56, [58, -10], -110),
  citadel: hull('8 -255, 44 -190, 48 -70, 84 -30, 88 110, 56 180', 46, [98, 60], 70, [
    104,
    '4 -130, 26 -70, 28 120, 18 160',
  ]),
};

/** Each is the plates of a right wing, from its root. */
export const WINGS: Readonly<Record<Design<'ship'>['wings'], readonly string[]>> = {
  swept: ['0 -85, 70 -30, 175 80, 180 125, 70 62, 0 62'],
  forward: ['0 -20, 80 -34, 165 -140, 178 -96, 108 42, 0 78'],
  delta: ['0 -150, 44 -84, 160 62, 150 92, 0 76'],
  stub: ['0 -56, 84 -36, 100 -14, 100 44, 0 58'],
  crescent: ['0 -26, 72 -38, 118 -92, 122 -196, 172 -104, 166 -8, 104 58, 0 76'],
  scythe: ['0 -70, 90 -88, 160 -30, 184 64, 150 168, 132 62, 84 4, 0 34'],
  cross: ['0 -62, 150 -132, 168 -96, 40 4, 0 4', '0 0, 44 0, 172 88, 152 126, 0 66'],
  fin: ['0 -140, 74 -104, 80 -74, 0 -84', '0 -64, 98 -16, 104 18, 0 -2', '0 18, 120 76, 126 116, 0 84'],
  ring: [
    '0 -18, 112 -14, 112 14, 0 18',
    '28 -150, 100 -116, 146 -44, 146 44, 100 116, 28 146, 74 92, 106 36, 106 -36, 74 -94',
  ],
  sail: ['0 -12, 70 -9, 70 9, 0 12', '58 -96, 150 -128, 150 118, 58 90'],
  bat: ['0 -56, 96 -128, 196 -50, 190 56, 150 8, 120 80, 80 30, 44 90, 0 44'],
  petal: ['0 -34, 54 -124, 156 -148, 146 -54, 60 2, 0 6', '0 4, 76 10, 146 72, 128 140, 44 104, 0 44'],
  pod: ['0 -34, 112 -8, 112 34, 0 34'],
  no: [],
};
