import { mix } from '../color.ts';
import { backdrop, edgeward, glow, hills, jagged, orb, puffs, rays, row, streaks } from '../shapes.ts';
import { type Canvas, line, path, placed, svg, times } from '../svg.ts';
import { birds, blade, pine, tower } from './props.ts';

export function sky(c: Canvas): string {
  const island = (x: number, y: number, size: number, haze: number): string => {
    const hazy = (color: string): string => mix(color, '#b4c4ec', haze);
    const rock = `M-150 0${jagged(
      c,
      [
        [-150, 0],
        [-95, 85],
        [-50, 95],
        [0, 200],
        [60, 100],
        [105, 75],
        [150, 0],
      ],
      0.16,
      2,
    )}z`;
    const drawing =
      path(tower(20, 0, 13, 70) + tower(48, 0, 9, 42), hazy('#f6e8dc')) +
      path(
        times(5, (at) => pine([-115, -85, -50, 90, 118][at], -4, c.between(40, 75))),
        hazy('#1f6050'),
      ) +
      path(rock, c.linear([hazy('#a07860'), hazy('#3c3460')])) +
      c.clipped(
        rock,
        path(
          `M30 0${jagged(
            c,
            [
              [30, 0],
              [0, 200],
            ],
            0.2,
          )}H150V0z`,
          '#241c5044',
        ),
      ) +
      path('M-158 2q158-36 316 0-20 20-50 10-30 16-70 4-50 16-90 0-60 12-106-14z', hazy('#62b454')) +
      path('M-34 8h20l6 300h-32z', c.linear(['#eafcffe0', '#eafcff00']));
    return placed(x, y, size, drawing);
  };
  const bank = (at: number): string => {
    const y = 690 + at * 95 + at * at * 22;
    return path(
      hills(c, y - 10, 4) + row(c, 7, (x) => puffs(c, x, y + 10 - 50 * edgeward(x), 190 + at * 50)),
      c.fade(y - 150, y + 110, mix('#fff0dc', '#d8c8ec', at / 3), mix('#c0b0e0', '#4c54a4', at / 3)),
    );
  };
  return (
    backdrop(c.fade(-350, 700, '#1c3c94', '#3f7cd4', '#96c0ec', '#ffdcb8')) +
    orb(c, 800, 560, 60, '#fffbe8', '#ffeab8') +
    path(rays(c, 800, 560, 12, 180, 360), '#ffffff10') +
    path(streaks(c, 10, -280, 420, 340), '#ffffff48') +
    island(640, 440, 0.35, 0.65) +
    island(1090, 470, 0.45, 0.55) +
    bank(0) +
    island(1030, 120, 0.75, 0.25) +
    island(540, 20, 0.85, 0.15) +
    bank(1) +
    island(230, 320, 1.45, 0) +
    island(1420, 450, 1.15, 0) +
    bank(2) +
    bank(3) +
    path(birds(c, 660, 200, 7), '#ffffff')
  );
}

export function storm(c: Canvas): string {
  const bolt = (x: number, to: number, width: number): string => {
    const fork = [(x + to) / 2, 330] as const;
    const outline = svg`M${x} 60${jagged(c, [[x, 60], fork, [to, 660]], 0.24, 4)}M${fork[0]} 330${jagged(c, [fork, [fork[0] + 130, 520]], 0.26)}`;
    return (
      glow(c, x, 170, width * 90, '#a8b4ff', width * 60) +
      line(outline, '#9ca8ff20', width * 8) +
      line(outline, '#b8c4ff60', width * 2.6) +
      line(outline, '#ffffff', width)
    );
  };
  const cloud = (at: number): string => {
    const y = 710 + at * 105;
    return placed(
      1600,
      900,
      1,
      path(
        hills(c, y, 4) + row(c, 7, (x) => puffs(c, x, y + 20 - 90 * edgeward(x), 250)),
        c.fade(y - 150, y + 70, mix('#6c74a8', '#262a48', at / 3), mix('#272c4c', '#0a0c1a', at / 3)),
      ),
      180,
    );
  };
  const swell = (at: number): string =>
    path(
      svg`M${c.between(-300, 0)} 1260V${660 + at * 45 + at * at * 17}${times(16 - at * 2, () => svg`q${(80 + at * 34) * c.between(0.9, 1.3)} 8 ${130 + at * 40} ${-16 - at * 12}q10 ${16 + at * 12} ${40 + at * 12} ${16 + at * 12}`)}V1260z`,
      mix('#38587c', '#07121f', at / 4.5),
      '#c8e0f060',
      2 + at / 2,
    );
  return (
    backdrop(c.fade(0, 680, '#181c34', '#343c60', '#6c7c9c')) +
    bolt(1030, 930, 5) +
    bolt(330, 400, 2.5) +
    times(4, cloud) +
    path(
      `M1130 700${jagged(
        c,
        [
          [1130, 700],
          [1250, 520],
          [1420, 490],
          [1610, 400],
        ],
        0.14,
      )}V700z${tower(1330, 520, 20, 130)}`,
      '#11162a',
    ) +
    orb(c, 1330, 405, 9, '#fff4c0', '#ffd060') +
    placed(
      620,
      648,
      1,
      path(
        `M-70-16h140l-26 34h-90z${blade(-20, -16, 120, 4, 3)}M-14-128q60 44 62 100h-62zM-26-110q-34 40-38 82h38z`,
        '#11162a',
      ),
      -9,
    ) +
    times(6, swell) +
    line(
      row(c, 170, (x) => svg`M${x} ${c.between(-350, 1250)}l-20 62`),
      '#c8d8ff38',
      1.6,
    )
  );
}
