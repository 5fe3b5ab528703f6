import { mix } from '../color.ts';
import {
  backdrop,
  edgeward,
  glow,
  hills,
  mist,
  motes,
  orb,
  peak,
  puffs,
  rays,
  ridge,
  row,
  specks,
  streaks,
} from '../shapes.ts';
import { type Canvas, line, oval, path, placed, svg, times } from '../svg.ts';
import { bareTree, birds, blade, frond, grass, mushroom, pine } from './props.ts';

/** Trunks with spreading roots, kept out of the middle of the stage. */
function trunks(c: Canvas, count: number, foot: number, half: number, clearing: number): string {
  return row(c, count, (x) => {
    if (Math.abs(x - 800) < clearing) return '';
    const lean = c.between(-70, 70);
    const bough = blade(x, c.between(200, 380), 480, (800 - x) * 0.35, half * 0.4);
    return svg`${bough}M${x - half * 3.4} ${foot}C${x - half * 0.2} ${foot - 110} ${x - half} 300 ${x + lean - half * 0.7} -350h${half * 1.4}C${x + half} 300 ${x + half * 0.2} ${foot - 110} ${x + half * 3.4} ${foot}z`;
  });
}

function vines(c: Canvas, count: number, y: number): string {
  return row(
    c,
    count,
    (x) =>
      svg`M${x} ${y}c0 ${200 + 420 * edgeward(x)} ${c.between(60, 200)} ${c.between(150, 420)} ${c.between(120, 260)} 0`,
  );
}

function canopy(c: Canvas, y: number, fill: string): string {
  const crowns = row(c, 10, (x) => puffs(c, x, 900 - y - 170 * edgeward(x), c.between(150, 230), 8));
  return placed(
    1600,
    900,
    1,
    path(svg`M0 1250V${890 - y - 170}Q800 ${890 - y + 170} 1600 ${890 - y - 170}V1250z${crowns}`, fill),
    180,
  );
}

/** Draws one frond and reuses it, turned, since each has dozens of leaflets. */
function fern(c: Canvas, x: number, y: number, size: number, fill: string, degrees: number = 0): string {
  const id = c.define('g', '', `<path d="${frond(0, 0, 300, -62)}"/>`);
  const half = times(
    3,
    (at) => `<use href="#${id}" transform="rotate(${at * 30 - 22}) scale(${[1, 0.95, 0.8][at]})"/>`,
  );
  return placed(x, y, size / 300, `<g fill="${fill}">${half}<g transform="scale(-.9 .9)">${half}</g></g>`, degrees);
}

export function rainforest(c: Canvas): string {
  const layer = (at: number): string => {
    const tint = mix('#4fa57c', '#06241e', (at + 0.4) / 2.7);
    const foot = 670 + at * 85;
    return (
      path(trunks(c, 13 - at * 3, foot + 20, 13 + at * 15, 130 + at * 130), tint) +
      path(hills(c, foot, 14) + row(c, 9, (x) => puffs(c, x, foot + 20, 70 + 150 * edgeward(x), 6)), tint) +
      line(vines(c, 7, 40 - at * 80), tint, 3 + at * 2) +
      canopy(c, 50 - at * 135, tint) +
      mist(c, foot + 10, 110, at < 2 ? '#b8f0c040' : '#b8f0c014')
    );
  };
  return (
    backdrop(c.fade(-100, 700, '#5fb884', '#cdeea0', '#58b090')) +
    path(ridge(c, 290, 50, 120), c.fade(200, 700, '#6fb890', '#3f9680')) +
    path('M755 262q45-12 90 0l25 410H730z', c.linear(['#eafff0e0', '#a8e8dc90', '#eafff0c0'])) +
    line(
      times(16, (at) => svg`M${752 + at * 6.4} ${c.between(275, 520)}v${c.between(50, 150)}`),
      '#ffffff70',
      2.5,
    ) +
    glow(c, 800, 650, 230, '#eafff0', 100) +
    times(3, layer) +
    path(rays(c, 1050, -330, 8, 85, 135), c.fade(-150, 900, '#f4ffb000', '#f4ffb040', '#f4ffb000')) +
    fern(c, 430, 890, 230, '#1c6a40') +
    fern(c, 1190, 900, 260, '#17603c') +
    path(hills(c, 930, 20), c.fade(900, 1250, '#082a20', '#03130f')) +
    fern(c, 70, 950, 480, '#031812', 16) +
    fern(c, 1540, 950, 500, '#031812', -16) +
    fern(c, 0, -40, 400, '#041c16', 140) +
    fern(c, 1600, -40, 400, '#041c16', 220) +
    fern(c, 470, 1290, 360, '#0f4a30', 10) +
    fern(c, 1130, 1290, 340, '#0c3e2a', -10) +
    motes(c, 9, 800, 900, 9, '#ff7a9c') +
    motes(c, 40, -100, 1150, 3.5, '#eaff9c')
  );
}

export function swamp(c: Canvas): string {
  const pad = (x: number): string => {
    const y = c.between(700, 1200);
    return oval(x, y, (y - 560) / 8, (y - 560) / 36);
  };
  const wisp = (x: number): string => orb(c, x, c.between(520, 820), 7, '#eaffd0', '#8cff9c');
  return (
    backdrop(c.fade(-300, 620, '#120f22', '#27303a', '#7d8c52')) +
    orb(c, 880, 220, 78, '#e6ebb0', '#b8c870') +
    path(streaks(c, 8, -100, 330, 400), '#1c222c70') +
    path(row(c, 9, (x) => bareTree(c, x, 620, c.between(55, 95), 3)) + hills(c, 600, 14), '#52623f') +
    path('M0 625h1600v625H0z', c.fade(625, 1150, '#66784a', '#1d3028', '#0a1414')) +
    glow(c, 880, 760, 130, '#c8d888', 200) +
    path(streaks(c, 22, 640, 1100, 150), '#0c1a1860') +
    mist(c, 610, 110, '#b8cc8c90') +
    path(
      bareTree(c, 440, 710, 180, 5, -86) +
        bareTree(c, 1200, 720, 170, 5, -97) +
        puffs(c, 420, 715, 150) +
        puffs(c, 1220, 725, 160),
      '#1f2e26',
    ) +
    mist(c, 730, 70, '#a8c08c50') +
    path(row(c, 20, pad), '#35562e', '#6a8c4460', 2) +
    path(trunks(c, 7, 940, 52, 560), '#0a1210') +
    path(
      row(c, 46, (x) => blade(x, -350, -c.between(260, 420) - 420 * edgeward(x), 8, 20)),
      '#0c1614e0',
    ) +
    path(
      grass(c, 90, 1260, (x) => 200 + 560 * edgeward(x), 8),
      '#060d0c',
    ) +
    path(mushroom(190, 900, 90) + mushroom(255, 905, 55) + mushroom(1390, 900, 70), '#7c58a8') +
    row(c, 6, wisp) +
    motes(c, 30, 200, 1100, 3, '#c8ff8c')
  );
}

export function meadow(c: Canvas): string {
  const oak = (x: number, y: number, size: number): string =>
    placed(
      x,
      y,
      size,
      path(bareTree(c, 0, 0, 80, 3), '#3a2c22', '#3a2c22', 9) +
        times(4, (at) =>
          path(puffs(c, -at * 7, -110 - at * 36, 170 - at * 32), ['#1c4a30', '#2a6436', '#43823c', '#6ca446'][at]),
        ),
    );
  return (
    backdrop(c.fade(-350, 560, '#2360b0', '#5aa6dc', '#fdeec0')) +
    orb(c, 1060, 130, 52, '#fffbe0', '#fff0b0') +
    path(
      row(c, 5, (x) => puffs(c, x, c.between(-180, 340), c.between(130, 240))),
      c.linear(['#ffffffe8', '#ffffff90']),
    ) +
    row(c, 5, (x) => peak(c, x, c.between(330, 420), 600, 340, '#a6c0dc', '#809fc8')) +
    mist(c, 570, 90, '#f4f0d0c0') +
    path(hills(c, 575, 26) + row(c, 40, (x) => (edgeward(x) > 0.1 ? pine(x, 590, c.between(40, 75)) : '')), '#6fa482') +
    times(4, (at) =>
      path(
        hills(c, 620 + at * 85, 34, 640),
        c.fade(580 + at * 85, 820 + at * 130, mix('#b4d46a', '#4c9038', at / 3), mix('#5c9c4c', '#143c26', at / 3)),
      ),
    ) +
    oak(1170, 690, 0.7) +
    oak(170, 830, 1.9) +
    oak(1490, 790, 1.2) +
    path(
      grass(c, 110, 1260, (x) => 150 + 430 * edgeward(x), 7),
      '#12381f',
    ) +
    ['#fff6e0', '#ffd23c', '#ff7a8c', '#b89cff']
      .map((petal) => path(specks(c, 40, 700, 860, 4) + specks(c, 30, 840, 1230, 9), petal))
      .join('') +
    path(birds(c, 640, 170, 6), '#2c4468')
  );
}
