import { mix } from '../color.ts';
import { backdrop, hills, jagged, mist, motes, orb, rays, ridge, row, specks, streaks } from '../shapes.ts';
import { type Canvas, flipped, line, path, placed, svg, times } from '../svg.ts';
import { birds } from './props.ts';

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
