import { hsl, mix } from '../color.ts';
import {
  backdrop,
  edgeward,
  glow,
  hills,
  mist,
  motes,
  polar,
  puffs,
  rays,
  row,
  sparkle,
  specks,
  toward,
} from '../shapes.ts';
import { type Canvas, line, oval, path, placed, svg, times } from '../svg.ts';
import { column } from './props.ts';

/** A banded planet lit from the upper left. */
export function planet(c: Canvas, x: number, y: number, radius: number, hue: number, ringed: boolean): string {
  const disc = oval(0, 0, 100);
  const bands = times(7, (at) =>
    line(
      svg`M-110 ${at * 28 - 104 + c.between(0, 14)}q110 34 220 0`,
      at % 2 ? '#ffffff20' : '#10083030',
      c.between(5, 18),
    ),
  );
  const ring = (sweep: number): string =>
    ringed
      ? [150, 176]
          .map((far) =>
            line(
              svg`M${-far} 0A${far} ${far / 5} 0 0 ${sweep} ${far} 0`,
              `${hsl(hue + 25, 55, 76)}70`,
              far < 160 ? 13 : 5,
            ),
          )
          .join('')
      : '';
  const shadow = path(oval(78, 82, 190), c.radial('#04030ef0', '#04030ee0', '#04030e90', '#04030e00'));
  const drawing =
    glow(c, -6, -6, 150, hsl(hue, 80, 62)) +
    ring(1) +
    path(disc, c.linear([hsl(hue + 15, 70, 74), hsl(hue, 62, 46), hsl(hue - 20, 60, 24)], 0.8)) +
    c.clipped(disc, bands + shadow) +
    ring(0);
  return placed(x, y, radius / 100, drawing, -16);
}

/** Stars, and a drift of glowing gas in two hues. `brightness` is from 0 to 1. */
export function nebula(
  c: Canvas,
  hue: number,
  otherHue: number,
  brightness: number,
  stars: number,
  starSize: number,
): string {
  const slope = c.between(-0.7, 0.7);
  const gas = times(9, (at) => {
    const x = at * 200 + c.between(-80, 80);
    const color = hsl(at % 3 === 1 ? otherHue : hue + c.between(-12, 12), 78, at % 2 ? 52 : 38);
    return placed(
      x,
      450 + (x - 800) * slope + c.between(-280, 280),
      1,
      glow(c, 0, 0, c.between(420, 720), color, c.between(220, 420)),
      slope * 50,
    );
  });
  return (
    backdrop(c.linear([hsl(hue, 55, 6), hsl(hue, 50, 12), hsl(otherHue, 55, 7)], 0.5)) +
    svg`<g opacity="${brightness}">${gas}</g>` +
    path(specks(c, stars, -350, 1250, starSize), '#ffffffc8') +
    motes(c, Math.ceil(stars / 9), -350, 1250, starSize * 1.6, '#e4f0ff') +
    path(
      row(c, 6, (x) => sparkle(x, c.between(-300, 1200), starSize * c.between(4, 8))),
      '#ffffff',
    )
  );
}

export function rocks(c: Canvas, count: number, top: number, bottom: number, size: number): string {
  return row(c, count, (x) => {
    const [y, radius] = [c.between(top, bottom), size * c.between(0.3, 1)];
    const corners = Array.from({ length: 8 }, (_, at) => toward(x, y, radius * c.between(0.7, 1.1), at * 45));
    return (
      path(`M${corners.join(' ')}z`, '#241f36') +
      path(svg`M${corners.slice(3).join(' ')} ${x + radius / 5} ${y}z`, '#5f5677')
    );
  });
}

/** Dark and quiet in the middle, where the cards lie. */
export function space(c: Canvas): string {
  return (
    nebula(c, 228, 292, 0.4, 260, 2.4) +
    planet(c, 1400, 70, 120, 28, true) +
    planet(c, 520, -170, 46, 330, false) +
    planet(c, 130, 1130, 480, 205, false) +
    rocks(c, 14, 820, 1200, 30)
  );
}

/** A round marble floor above the clouds, with a rift in the sky beyond it. */
export function sanctum(c: Canvas): string {
  const floor = (radius: number): string => oval(800, 760, radius, radius * 0.42);
  const spokes = times(24, (at) => {
    const [x, y] = polar(0, 0, 1, at * 15);
    return svg`M${800 + x * 330} ${760 + y * 139}L${800 + x * 1000} ${760 + y * 420}`;
  });
  const pillar = (x: number, y: number, half: number, haze: number, broken: boolean): string => {
    const outline = column(x, y, half, half * (broken ? 8 : 15), broken);
    const flutes = times(
      4,
      (at) => svg`M${x + half * (at * 0.44 - 0.66)} ${y - half * 1.2}v${-half * (broken ? 6.4 : 13.6)}`,
    );
    return (
      path(outline, c.linear([mix('#8c6a9c', '#3a2860', haze), mix('#2a1e48', '#4a3468', haze)], 0.4), '#ffd98a40', 2) +
      line(flutes, '#120c2650', half / 7)
    );
  };
  const brazier = (x: number): string =>
    glow(c, x, 590, 190, '#ff9a3c') +
    path(svg`M${x - 26} 622q-14-44 16-84-2 26 12 30 2-30 12-44 26 60 10 98z`, c.linear(['#ff8a2c', '#fff0a8'])) +
    path(svg`M${x - 46} 618h92q-8 34-36 40v56l26 14h-72l26-14v-56q-28-6-36-40z`, '#1c1230', '#d8a850', 3);
  return (
    backdrop(c.fade(-350, 520, '#07051a', '#1c1040', '#46215e', '#b0586a')) +
    path(specks(c, 150, -350, 330, 2.3), '#ffffffc0') +
    glow(c, 800, 40, 620, '#7a2cc0', 300) +
    line(
      times(5, (at) => oval(800, 40, 150 + at * 70, 48 + at * 26)),
      '#c890ff20',
      10,
    ) +
    path(oval(800, 40, 130, 40), '#07031a', '#7dffc880', 4) +
    path(rays(c, 800, 470, 12, 180, 360), '#ffe0b00c') +
    times(2, (at) =>
      path(
        hills(c, 430 + at * 110, 4) + row(c, 7, (x) => puffs(c, x, 440 + at * 110 - 60 * edgeward(x), 230)),
        c.fade(300 + at * 110, 620 + at * 110, at ? '#74487c' : '#a86480', '#22163e'),
      ),
    ) +
    [430, 1170].map((x) => pillar(x, 400, 19, 0.8, x > 800)).join('') +
    path(oval(800, 810, 1010, 430), '#150e2a') +
    path(floor(1000), c.radial('#4c3c6c', '#372a56', '#241a40'), '#d8a85090', 5) +
    line(spokes + floor(560) + floor(780), '#120c2660', 3) +
    line(floor(330) + floor(305) + floor(940), '#ffd98a38', 4) +
    [235, 1365].map((x) => pillar(x, 480, 30, 0.4, false)).join('') +
    [40, 1560].map((x) => pillar(x, 660, 46, 0, false)).join('') +
    [170, 1430].map(brazier).join('') +
    mist(c, 1200, 190, '#74487c70') +
    motes(c, 26, 0, 1200, 3, '#ffd98a')
  );
}
