import { mix } from '../color.ts';
import { bareTree, birds, crystals } from '../props.ts';
import {
  backdrop,
  edgeward,
  glow,
  hills,
  jagged,
  mist,
  motes,
  orb,
  puffs,
  rays,
  ridge,
  row,
  specks,
  streaks,
} from '../shapes.ts';
import { type Canvas, flipped, line, path, placed, svg, times } from '../svg.ts';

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
      y + c.between(-12, 12),
      size,
      placed(0, 5, 1, path(slab, '#6a140c', '#ffc04c70', 4)) + path(slab, '#220a10'),
    );
  };
  const smoke = (at: number): string =>
    path(
      puffs(c, 800 + c.between(-20, 20) * at, at * 62 - 250, 760 - at * 100),
      c.fade(at * 62 - 420 + at * 12, at * 62 - 215, '#1d0b14', mix('#42141a', '#e0561c', at / 8)),
    );
  return (
    backdrop(c.fade(-250, 680, '#14060e', '#380d18', '#8a1f17', '#f2701f')) +
    glow(c, 800, 200, 720, '#ff5a1a', 520) +
    path(streaks(c, 9, 60, 380, 380), '#250a1260') +
    times(7, smoke) +
    path(ridge(c, 610, 120, 130), c.fade(350, 700, '#5e1718', '#b03c1a')) +
    glow(c, 800, 185, 230, '#ffc044', 170) +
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
    path('M0 715h1600v535H0z', c.fade(715, 1250, '#ffd25a', '#f2601a', '#c42c0c', '#701208')) +
    path(streaks(c, 30, 740, 1200, 170), '#ffe58a70') +
    c.clipped('M0 0h1600v770Q800 690 0 770z', path(ridge(c, 700, 50, 200), c.fade(480, 770, '#1a0810', '#5a1614'))) +
    times(5, (at) => row(c, 9 - at, (x) => crust(x, 765 + at * 42 + at * at * 16, 0.75 + at * 0.36))) +
    path(
      ridge(c, 1180, 70, 620) + bareTree(c, 70, 740, 130, 4, -78) + bareTree(c, 1540, 730, 100, 4, -102),
      '#0a0308',
    ) +
    motes(c, 60, -300, 1200, 3.5, '#ffa23c')
  );
}

/** A stepped cliff reaching in from the left to `reach`, with its strata. */
function cliff(c: Canvas, top: number, reach: number, foot: number, lit: string, shade: string): string {
  const drop = foot - top;
  const corners = [
    [-20, top - 20],
    [reach - 190, top],
    [reach - 165, top + drop * 0.3],
    [reach - 110, top + drop * 0.34],
    [reach - 85, top + drop * 0.68],
    [reach + 70, foot],
    [reach - 30, foot + 45],
    [-20, foot + 260],
  ] as const;
  const outline = svg`M-20 ${top - 20}${jagged(c, corners, 0.09)}H-20z`;
  const strata = times(
    9,
    (at) =>
      svg`M0 ${top + ((at + c.between(0, 0.6)) * drop) / 8}l${reach + 80} 22v${c.between(4, drop / 22)}l${-reach - 80}-14z`,
  );
  const clefts = times(
    7,
    () =>
      svg`M${c.between(0, reach - 120)} ${top + c.between(0, drop / 2)}l${c.between(10, 34)} 30-8 ${drop * c.between(0.2, 0.5)}z`,
  );
  return (
    path(outline, c.fade(top, foot, lit, shade)) +
    c.clipped(outline, path(strata, '#ffd9a018') + path(clefts, '#2a0c1830') + line(outline, '#ffd08a50', 9))
  );
}

export function canyon(c: Canvas): string {
  const butte = (x: number): string =>
    svg`M${x - 130} 570l75-60 12 ${-c.between(40, 130)}h${c.between(30, 60)}l6 22h24L${x + 62} 510l75 60z`;
  const walls = (at: number): string => {
    const wall = (): string =>
      cliff(
        c,
        380 - at * 135 + c.between(-45, 45),
        690 - at * 125,
        650 + at * 130,
        ['#e59468', '#d06c3c', '#a8452a', '#5e2420'][at],
        ['#b8685c', '#803a3c', '#4a2030', '#200e1a'][at],
      );
    return wall() + flipped(1600, wall());
  };
  return (
    backdrop(c.fade(-350, 560, '#1f3560', '#4c628f', '#d6917c', '#ffd592')) +
    orb(c, 840, 330, 54, '#fff4cf', '#ffd27a') +
    path(streaks(c, 10, -220, 270, 340), '#ffd2ac70') +
    path(row(c, 9, butte), '#dc9a80') +
    path(hills(c, 560, 6), c.fade(550, 1100, '#d89470', '#84443c', '#2a1420')) +
    path(
      'M806 566c-70 30 70 44-30 92s60 90-50 190-60 250-150 412h420c-90-190-200-280-130-400s-90-150-40-200 0-64-20-94z',
      c.fade(560, 1150, '#ffe6b0', '#4f9aa0', '#1c4a60', '#122a40'),
    ) +
    times(4, walls) +
    path(rays(c, 840, 330, 9, 30, 150), c.fade(330, 950, '#ffdf9c28', '#ffdf9c00')) +
    path(birds(c, 700, 130, 5), '#4a2634') +
    path(ridge(c, 1190, 60, 420), '#170a14') +
    motes(c, 26, 300, 1100, 2.5, '#ffd9a0')
  );
}

export function desert(c: Canvas): string {
  const pyramid = (x: number, half: number): string =>
    path(svg`M${x - half} 560l${half} ${-half} ${half} ${half}z`, '#f0b070') +
    path(svg`M${x} ${560 - half}l${half} ${half}H${x - half * 0.25}z`, '#a85c50') +
    line(
      times(
        9,
        (at) => svg`M${x - (half * (at + 1)) / 10} ${560 - half + (half * (at + 1)) / 10}h${(half * (at + 1)) / 5}`,
      ),
      '#6a303026',
      2,
    );
  const dune = (at: number): string => {
    const [x, y, size] = [[300, 1250, 620, 1400, 150, 1000, 500][at], 520 + at * 34 + at * at * 7, 1 + at * 0.22];
    const lit = mix('#f6c27c', '#a8552e', at / 6);
    const drawing =
      path(
        'M-1100 700V200C-500 170-220 30 0 0c160 40 400 170 1100 210v490z',
        c.linear([lit, mix(lit, '#3a1a30', 0.6)]),
      ) +
      path('M0 0c160 40 400 170 1100 210v490H-90C260 260-150 190 10 90 50 60 30 25 0 0z', '#4a204e70') +
      line('M-500 138C-300 85-140 20 0 0', '#ffe6b060', 2);
    return placed(x, y, size, drawing);
  };
  return (
    backdrop(c.fade(-350, 560, '#14405c', '#2f7f8c', '#e6b47c', '#ffd88e')) +
    orb(c, 590, 210, 80, '#fff8dc', '#ffe29a') +
    path(streaks(c, 7, -150, 380, 420), '#fff0d050') +
    path(hills(c, 545, 14), '#e0a474') +
    pyramid(1190, 150) +
    pyramid(950, 270) +
    pyramid(690, 100) +
    mist(c, 560, 70, '#ffdca0b0') +
    times(7, dune) +
    path(streaks(c, 12, 600, 1150, 300), '#ffd9a018') +
    path(birds(c, 1080, 90, 3), '#5a3a40') +
    path(specks(c, 70, 450, 1200, 2.5), '#ffe8c080')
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
