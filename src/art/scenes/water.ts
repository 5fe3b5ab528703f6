import { backdrop, edgeward, glow, hills, mist, peak, rays, ridge, row, specks, streaks } from '../shapes.ts';
import { type Canvas, flipped, line, path, placed, svg, times } from '../svg.ts';
import { bareTree, column, crystals, grass } from './props.ts';

const WHALE =
  'M-200 0c10-50 130-56 230-30 60 16 110 24 150 0q4-30 34-42-6 24-10 40 22 0 44 14-34 10-58 4C140 40 40 60-50 52q10 34 44 54-60-6-84-58C-150 42-196 30-200 0z';

export function ocean(c: Canvas): string {
  const shoal = (x: number, y: number, count: number): string =>
    times(count, () => {
      const along = c.between(-170, 170);
      const u = c.between(2.5, 5);
      return svg`M${x + along} ${y + along * 0.25 + c.between(-45, 45)}q${3 * u} ${-2.4 * u} ${6 * u} 0l${2 * u} ${-1.4 * u}v${2.8 * u}l${-2 * u} ${-1.4 * u}q${-3 * u} ${2.4 * u} ${-6 * u} 0z`;
    });
  const kelp = (x: number, y: number, height: number): string =>
    svg`M${x} ${y}q-45 ${-height / 6} 0 ${-height / 3}t0 ${-height / 3} 14 ${-height / 3}q-22 ${height / 6} 10 ${height / 3}t0 ${height / 3} 0 ${height / 3}z`;
  const coral = (x: number, y: number, size: number, color: string): string =>
    path(
      times(3, (at) => bareTree(c, x, y, size, 3, -125 + at * 35)),
      color,
      color,
      size / 12,
    );
  const jelly = (x: number, y: number, size: number): string =>
    placed(
      x,
      y,
      size,
      glow(c, 0, 0, 90, '#e08cff') +
        path('M-32 6c0-50 64-50 64 0q-32 12-64 0z', '#ffdcffb0') +
        line(
          times(5, (at) => svg`M${at * 11 - 22} 12q-12 22 0 40t0 ${c.between(25, 55)}`),
          '#ffdcff80',
          2,
        ),
      12,
    );
  return (
    backdrop(c.fade(-350, 1150, '#6fe0e0', '#1c9cc0', '#0c5c94', '#083464', '#04142e')) +
    glow(c, 760, -120, 760, '#d0fff4', 460) +
    path(streaks(c, 44, -340, 70, 170), '#e0fffa48') +
    path(rays(c, 740, -520, 13, 50, 130), c.fade(-300, 900, '#d8fff840', '#d8fff812', '#d8fff800')) +
    placed(930, 230, 1.25, path(WHALE, '#0a4c82a0'), -8) +
    path(
      ridge(c, 700, 90, 260) + times(5, (at) => column(610 + at * 95, 700, 15, c.between(120, 220), at % 2 === 1)),
      c.fade(400, 850, '#0a4474', '#08345e'),
    ) +
    path(shoal(480, 330, 30), '#a8f0f080') +
    path(
      row(c, 22, (x) => kelp(x, 830, 60 + 560 * edgeward(x) * c.between(0.6, 1))),
      '#0a4a5c',
    ) +
    path(ridge(c, 830, 50, 220), '#072a4c') +
    coral(450, 830, 52, '#c8587c') +
    coral(1170, 830, 60, '#d8804c') +
    coral(230, 760, 62, '#7c58c0') +
    coral(1400, 740, 55, '#c8587c') +
    path(hills(c, 860, 22), c.fade(840, 1200, '#0c3c5c', '#041428')) +
    path(shoal(1130, 560, 12), '#ffc45cc0') +
    jelly(250, 210, 1) +
    jelly(1370, 330, 0.7) +
    jelly(1090, 980, 0.9) +
    coral(520, 1210, 80, '#8c3c68') +
    path(ridge(c, 1210, 60, 520) + grass(c, 40, 1260, (x) => 130 + 900 * edgeward(x), 14), '#020c1e') +
    path(specks(c, 46, -250, 1150, 10), '#d8fff818', '#d8fff870', 1.5)
  );
}

export function glacier(c: Canvas): string {
  const aurora = (y: number, color: string): string => {
    const phase = c.between(0, 6);
    const fill = c.linear([`${color}00`, `${color}28`, `${color}88`]);
    return times(64, (at) => {
      const foot = (step: number): number =>
        y + Math.sin(phase + step / 7) * 70 + Math.sin(step / 2.6) * 16 - step * 1.6;
      return path(svg`M${at * 25} ${foot(at)}L${at * 25 + 25} ${foot(at + 1)}v${-c.between(200, 290)}h-25z`, fill);
    });
  };
  const iceWall = (at: number): string => {
    const x = at * 62 - 30;
    const [top, foot] = [350 + at * at * 3.6 + c.between(-55, 45), 800 - at * 9];
    return (
      path(svg`M${x} ${foot}V${top}l44-14 34 26 8 ${foot - top - 18}z`, c.linear(['#e6faff', '#6cc0e8', '#24609c'])) +
      path(svg`M${x + 44} ${top - 14}l34 26 8 ${foot - top - 18}h-52z`, '#123c8058')
    );
  };
  const floe = (x: number): string => {
    const y = c.between(700, 1100);
    return placed(
      x,
      y,
      (y - 600) / 260,
      path('M-70 0v12l50 14 70-6 24-12V-4z', '#4c94c8') + path('M-70 0l36-14h70l38 10-24 12-70 6z', '#cfeaf8'),
    );
  };
  const wall = (): string => times(9, (at) => iceWall(8 - at));
  return (
    backdrop(c.fade(-350, 620, '#060c2a', '#0f2858', '#1f5890', '#8fd0e4')) +
    path(specks(c, 110, -350, 380, 2.4), '#ffffffc0') +
    aurora(90, '#a07cff') +
    aurora(260, '#4fffc0') +
    row(c, 7, (x) => peak(c, x, c.between(360, 440), 660, 280, '#8fc0e4', '#5c90c8')) +
    peak(c, 1060, 310, 670, 330, '#cfe8fa', '#4a7cbc') +
    peak(c, 740, 215, 670, 430, '#e4f4ff', '#4674b8') +
    mist(c, 640, 170, '#a8dcf0e8') +
    path('M0 660h1600v590H0z', c.fade(660, 1100, '#6cb4d8', '#1a4c84', '#0a1c44')) +
    glow(c, 800, 790, 420, '#4fe8c8', 70) +
    path(streaks(c, 18, 680, 1050, 160), '#cff4ff38') +
    row(c, 12, floe) +
    wall() +
    flipped(1600, wall()) +
    path(hills(c, 1120, 30), c.fade(1080, 1250, '#a8d0ec', '#3c6cac')) +
    crystals(c, 90, 930, 300, '#e0faff', '#2c6cb4', 14) +
    crystals(c, 1520, 930, 250, '#e0faff', '#2c6cb4', -14) +
    crystals(c, 1130, 1200, 190, '#e0faff', '#2c6cb4', -8) +
    path(specks(c, 130, -350, 1250, 4.5), '#ffffffb0')
  );
}
