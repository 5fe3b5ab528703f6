import { mix } from '../color.ts';
import { backdrop, edgeward, glow, jagged, mist, motes, puffs, ridge, row, streaks } from '../shapes.ts';
import { type Canvas, line, path, placed, svg, times } from '../svg.ts';
import { bareTree, blade, crystals } from './props.ts';

function lava(outline: string, width: number): string {
  return (
    line(outline, '#ff3c0020', width * 6) +
    line(outline, '#ff4a1070', width * 2.4) +
    line(outline, '#ff8a1e', width) +
    line(outline, '#ffe58a', width / 3)
  );
}

export function volcano(c: Canvas): string {
  const cone = `M130 720${jagged(
    c,
    [
      [130, 720],
      [540, 450],
      [725, 190],
      [800, 204],
      [875, 184],
      [1070, 460],
      [1480, 720],
    ],
    0.07,
  )}z`;
  const flow = (at: number): string =>
    svg`M${752 + at * 32} 196${jagged(
      c,
      [
        [752 + at * 32, 196],
        [690 + at * 72, 350],
        [520 + at * 185, 720],
      ],
      0.2,
    )}`;
  const gully = (at: number): string =>
    svg`M${735 + at * 22} 200${jagged(
      c,
      [
        [735 + at * 22, 200],
        [560 + at * 80, 470],
        [250 + at * 175, 720],
      ],
      0.08,
    )}h70z`;
  const crust = (x: number, y: number, size: number): string => {
    const slab = `M-105 0${jagged(
      c,
      [
        [-105, 0],
        [-50, -17],
        [60, -18],
        [110, 0],
        [40, 16],
        [-60, 14],
        [-105, 0],
      ],
      0.12,
      1,
    )}z`;
    return placed(
      x,
      y + c.between(-22, 22) * size,
      size * c.between(0.6, 1.2),
      placed(0, 5, 1, path(slab, '#6a140c', '#ff8a2c70', 4)) + path(slab, '#220a10'),
    );
  };
  const smoke = (at: number): string => {
    const y = at * 52 - 250;
    const fill = c.fade(y - 130, y + 20, mix('#1d0b14', '#7a2418', at / 11), mix('#42141a', '#f0701f', at / 10));
    return path(puffs(c, 800 + c.between(-25, 25), y, 110 + (9 - at) ** 2 * 8), fill);
  };
  const jet = (at: number): string =>
    blade(770 + at * 6, 215, c.between(90, 200) - Math.abs(at - 5) * 14, (at - 5) * 24, 9);
  return (
    backdrop(c.fade(-250, 680, '#14060e', '#380d18', '#8a1f17', '#f2701f')) +
    glow(c, 800, 200, 720, '#ff5a1a', 520) +
    path(streaks(c, 9, 60, 380, 380), '#250a1260') +
    times(10, smoke) +
    path(ridge(c, 610, 120, 130), c.fade(350, 700, '#5e1718', '#b03c1a')) +
    glow(c, 800, 185, 230, '#ffc044', 170) +
    path(times(11, jet), c.linear(['#ff8a1e', '#ffd860', '#fff6c8'])) +
    path(cone, c.fade(180, 720, '#3c1216', '#220b13', '#571616')) +
    c.clipped(
      cone,
      path(times(7, gully), '#0e040a58') +
        lava(times(4, flow), 6) +
        path('M0 380h1600v350H0z', c.linear(['#3a0f1400', '#4a1214'])) +
        lava('M725 192l75 14 75-20', 14),
    ) +
    placed(640, 0, 0.2, motes(c, 34, 100, 900, 22, '#ffd060')) +
    mist(c, 700, 130, '#ff5a1a70') +
    path('M0 715h1600v535H0z', c.fade(715, 1250, '#ff9a2c', '#c8340e', '#80180a', '#400a08')) +
    path(streaks(c, 30, 740, 1200, 170), '#ffb04050') +
    c.clipped('M0 0h1600v770Q800 690 0 770z', path(ridge(c, 700, 50, 200), c.fade(480, 770, '#1a0810', '#5a1614'))) +
    times(5, (at) => row(c, 9 - at, (x) => crust(x, 765 + at * 42 + at * at * 16, 0.75 + at * 0.36))) +
    path(
      ridge(c, 1180, 70, 620) + bareTree(c, 70, 740, 130, 4, -78) + bareTree(c, 1540, 730, 100, 4, -102),
      '#0a0308',
    ) +
    motes(c, 60, -300, 1200, 3.5, '#ffa23c')
  );
}

export function cavern(c: Canvas): string {
  const vault = (at: number): string => {
    const tooth = (x: number, y: number, way: number): string =>
      svg`M${x - 30 - at * 14} ${y - way * 40}${jagged(
        c,
        [
          [x - 30 - at * 14, y - way * 40],
          [x, y + way * c.between(50, 150 + 260 * edgeward(x))],
          [x + 30 + at * 14, y - way * 40],
        ],
        0.06,
        2,
      )}z`;
    const [roof, floor] = [270 - at * 105, 620 + at * 85];
    const tint = mix('#28508c', '#080618', (at + 0.6) / 3.6);
    const ceiling = placed(1600, 900, 1, path(ridge(c, 900 - roof + 30, 40, 220), tint), 180);
    return (
      ceiling +
      path(ridge(c, floor, 40, 150), tint) +
      path(
        row(c, 17 - at * 2, (x) => tooth(x, roof - 30 + 170 * edgeward(x), 1)),
        tint,
      ) +
      path(
        row(c, 7, (x) => (edgeward(x) > 0.12 ? tooth(x, floor, -1) : '')),
        tint,
      ) +
      mist(c, floor + 40, 90, '#4fb8ff20')
    );
  };
  const cluster = (x: number, y: number, height: number, light: string, degrees: number): string =>
    glow(c, x, y + (degrees > 90 ? 0.4 : -0.4) * height, height * 1.2, light) +
    crystals(c, x, y, height, mix(light, '#ffffff', 0.4), mix(light, '#1a0c50', 0.7), degrees);
  return (
    backdrop('#1b2f66') +
    glow(c, 800, 470, 640, '#4fd0e8', 420) +
    vault(0) +
    cluster(690, 625, 70, '#5fe6ff', 0) +
    vault(1) +
    cluster(1010, 715, 120, '#c47bff', 8) +
    vault(2) +
    cluster(470, 810, 190, '#4fe0ff', 10) +
    cluster(1060, 30, 140, '#4fe0ff', 190) +
    vault(3) +
    cluster(150, 900, 400, '#b45cff', 14) +
    cluster(1450, 900, 350, '#3fd4ff', -14) +
    cluster(560, -130, 170, '#ff6fd0', 170) +
    cluster(1110, 1230, 280, '#ff6fd0', -10) +
    cluster(480, 1250, 190, '#b45cff', 12) +
    motes(c, 50, -200, 1200, 3, '#a8ecff')
  );
}
