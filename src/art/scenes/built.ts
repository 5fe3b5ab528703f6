import { mix } from '../color.ts';
import {
  backdrop,
  edgeward,
  glow,
  hills,
  jagged,
  mist,
  motes,
  orb,
  peak,
  polar,
  ridge,
  row,
  specks,
  streaks,
  toward,
} from '../shapes.ts';
import { type Canvas, line, oval, path, placed, svg, times } from '../svg.ts';
import { arch, bareTree, birds, column, grass, pine, rampart, tower } from './props.ts';

function pines(c: Canvas, count: number, y: number, middle: number, sides: number): string {
  return row(c, count, (x) => pine(x, y, (middle + sides * edgeward(x)) * c.between(0.7, 1.1)));
}

export function night(c: Canvas): string {
  const arcade = (x: number, y: number, size: number, fill: string): string => {
    const wall = `M-250 0V-300${jagged(
      c,
      [
        [-250, -300],
        [-40, -320],
        [130, -270],
        [250, -120],
      ],
      0.2,
    )}V0`;
    const openings = 'H170V-130a45 55 0 0 0-90 0V0H40V-190a50 60 0 0 0-100 0V0h-40V-190a50 60 0 0 0-100 0V0z';
    const courses = times(40, () => svg`M${c.between(-250, 220)} ${-20 * Math.round(c.between(1, 15))}h26v20`);
    return placed(
      x,
      y,
      size,
      path(wall + openings, fill, '#a8c4ff50', 1.5) + c.clipped(wall + openings, line(courses, '#a8c4ff20', 1.5)),
    );
  };
  return (
    backdrop(c.fade(-350, 680, '#04061a', '#0d1540', '#2f4884')) +
    path(specks(c, 170, -350, 520, 2.3), '#dfe8ffd0') +
    motes(c, 14, -300, 380, 3.5, '#dfe8ff') +
    orb(c, 900, 180, 105, '#eef2ff', '#8cacf0') +
    path(oval(865, 150, 24) + oval(935, 215, 31) + oval(940, 130, 12) + oval(858, 225, 11), '#b4c0e470') +
    path(streaks(c, 7, 120, 340, 380), '#24346ca0') +
    path(ridge(c, 610, 90, 70), '#22346a') +
    path(pines(c, 40, 680, 60, 90) + hills(c, 670, 10), '#182654') +
    mist(c, 690, 90, '#7c9ce070') +
    arcade(500, 750, 0.85, '#141e48') +
    path(
      times(4, (at) => column(1010 + at * 85, 750, 17, [130, 250, 250, 180][at], at % 3 === 0)) +
        'M1065 484v-26h140l14 26z',
      '#141e48',
      '#a8c4ff40',
      1.5,
    ) +
    path(hills(c, 750, 14), c.fade(740, 1150, '#1a2858', '#060a1c')) +
    mist(c, 790, 70, '#7c9ce038') +
    arcade(-60, 930, 1.9, '#070b20') +
    path(hills(c, 915, 10), '#070b20') +
    path(bareTree(c, 1500, 950, 230, 5, -98) + grass(c, 90, 1260, (x) => 150 + 400 * edgeward(x), 7), '#04061a') +
    motes(c, 22, 600, 1150, 4, '#c8ffc0')
  );
}

export function castle(c: Canvas): string {
  const towers = [
    [-190, 20, 120],
    [-125, 24, 190],
    [-58, 20, 255],
    [0, 32, 300],
    [70, 22, 225],
    [135, 25, 165],
    [195, 18, 110],
  ];
  const walls =
    rampart(0, 0, 215, 75, 18) +
    rampart(0, 0, 115, 150, 10) +
    towers.map(([x, half, height]) => tower(x, 0, half, height)).join('');
  const windows = towers.map(([x, , height]) => arch(x, 38 - height, 4.5, 20) + arch(x, 90 - height, 3.5, 14)).join('');
  const keep =
    placed(-3, -1, 1, path(walls, '#ffb27c')) +
    path(walls, c.linear(['#3c2450', '#1f1438'])) +
    path(windows + arch(0, 0, 20, 52), '#ffd070', '#ff9c3c40', 7);
  const crag = `M380 860${jagged(
    c,
    [
      [380, 860],
      [560, 640],
      [800, 632],
      [1040, 640],
      [1240, 860],
    ],
    0.08,
  )}z`;
  return (
    backdrop(c.fade(-350, 700, '#0c0c30', '#241a54', '#5c2c70', '#c4506c', '#ffb060')) +
    path(specks(c, 110, -350, 230, 2.3), '#ffffffc0') +
    orb(c, 560, 545, 85, '#ffe8a8', '#ffa858') +
    path(streaks(c, 9, 60, 330, 400), '#d8709060') +
    path(streaks(c, 9, 330, 540, 340), '#ffc08c70') +
    [90, 330, 1240, 1500].map((x) => peak(c, x, 520 - 220 * edgeward(x), 760, 380, '#8c4878', '#562f6c')).join('') +
    path(ridge(c, 690, 60), c.fade(620, 800, '#7c3c70', '#4a2860')) +
    mist(c, 720, 110, '#f08c8080') +
    placed(800, 650, 1, keep) +
    path(crag, c.linear(['#24163c', '#3c2454'])) +
    path('M788 650c-70 50 110 60 0 120l-40 60h70c130-90-60-120-8-180z', '#e8946c50') +
    path(pines(c, 46, 830, 75, 150) + hills(c, 830, 10), '#1c1236') +
    mist(c, 870, 80, '#a05c9040') +
    path(pines(c, 22, 1000, 70, 420) + hills(c, 980, 16), '#110b26') +
    path(pines(c, 12, 1270, 150, 700), '#080516') +
    path(birds(c, 1090, 290, 6), '#24143c') +
    motes(c, 26, 720, 1200, 3.5, '#ffd070')
  );
}

/** Seen from above: rings of flagstones round a sanded floor, lit by braziers. */
export function arena(c: Canvas): string {
  const ring = (inner: number, depth: number, count: number, stone: string): string =>
    times(count, (at) => {
      const [from, to] = [at, at + 1].map((step) => (step * 360) / count + inner);
      const outer = inner + depth;
      const slab = `M${toward(800, 450, inner, from)}A${inner} ${inner} 0 0 1 ${toward(800, 450, inner, to)}L${toward(800, 450, outer, to)}A${outer} ${outer} 0 0 0 ${toward(800, 450, outer, from)}z`;
      return path(slab, mix(stone, '#140c0c', c.between(0, 0.3)), '#140c0c90', 4);
    });
  const brazier = (degrees: number): string => {
    const [x, y] = polar(800, 450, 715, degrees);
    const flame = (size: number, color: string): string =>
      path(
        `M${times(14, (at) => `${toward(x, y, size * (at % 2 ? 0.6 : c.between(0.85, 1.2)), at * 25.7)} `)}z`,
        color,
      );
    return (
      path(oval(x, y, 46), '#1c1010', '#a87c3c', 8) +
      glow(c, x, y, 250, '#ff8a2c') +
      flame(36, '#ff7a1c') +
      flame(24, '#ffd04c') +
      flame(12, '#fff8d0')
    );
  };
  const scratch = (x: number): string =>
    svg`M${x} ${c.between(-100, 1000)}l${c.between(-60, 60)} ${c.between(-40, 40)}`;
  const star = times(16, (at) => `${toward(800, 450, at % 2 ? 70 : at % 4 ? 150 : 235, at * 22.5)} `);
  return (
    backdrop('#140c0c') +
    path(oval(800, 450, 670), c.radial('#7c5a3a', '#6a4a30', '#3e2a1e')) +
    `<g opacity=".22">${ring(260, 130, 14, '#8c6c4c')}${ring(390, 130, 20, '#7c5c40')}${ring(520, 130, 26, '#6c4c38')}</g>` +
    path(specks(c, 220, -200, 1100, 3), '#1c100c40') +
    line(row(c, 36, scratch), '#f0d0a018', 2) +
    path(`M${star}z`, '#e8bc6c14', '#e8bc6c38', 3) +
    line(oval(800, 450, 240) + oval(800, 450, 256), '#e8bc6c38', 3) +
    line(oval(800, 450, 650), '#00000050', 50) +
    ring(660, 110, 36, '#6c5c58') +
    ring(770, 90, 40, '#5c2420') +
    ring(860, 90, 44, '#40343a') +
    ring(950, 190, 30, '#2c2228') +
    line(oval(800, 450, 660) + oval(800, 450, 770), '#b88c44', 5) +
    [24, 66, 114, 156, 204, 246, 294, 336].map(brazier).join('') +
    motes(c, 30, -300, 1200, 2.5, '#ffb45c')
  );
}
