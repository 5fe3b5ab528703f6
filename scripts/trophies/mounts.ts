/** What the sprites' figures stand on or hang from. Each draws a 400 × 400 picture. */
import { mix } from '../../src/art/color.ts';
import { polar, sparkle } from '../../src/art/shapes.ts';
import { type Canvas, line, mirrored, oval, path, placed, rounded, times } from '../../src/art/svg.ts';

const DARK = '#140c1e';
const GOLD = '#f0b63c';

export interface Dress {
  /** The figure, centred on a point. */
  figure(x: number, y: number, size: number): string;
  /** The colour of the figure, and of any metal that should match it. */
  readonly metal: string;
  /** The colour of the stone, cloth or enamel. */
  readonly ground: string;
}

export function shine(c: Canvas, color: string): string {
  const [light, dark] = [mix(color, '#ffffff', 0.75), mix(color, DARK, 0.5)];
  return c.linear([light, mix(color, light, 0.3), color, mix(color, dark, 0.55), color, dark], 0.45);
}

function solid(c: Canvas, outline: string, color: string): string {
  return path(outline, shine(c, color), mix(color, DARK, 0.78), 2.5);
}

function matt(c: Canvas, outline: string, color: string): string {
  return path(outline, c.linear([mix(color, '#ffffff', 0.18), color, mix(color, DARK, 0.6)], 0.6), DARK, 2.5);
}

function slab(y: number, width: number, height: number): string {
  return rounded({ x: 200 - width / 2, y, width, height }, 5);
}

function stud(c: Canvas, x: number, y: number, radius: number, color: string): string {
  const gleam = path(oval(x - radius / 3, y - radius / 3, radius / 4), '#ffffffcc');
  return matt(c, oval(x, y, radius), color) + gleam;
}

function drum(y: number, across: number, height: number): string {
  return `M${200 - across} ${y}v${height}a${across} ${across / 6} 0 0 0 ${2 * across} 0v${-height}z`;
}

function disc(c: Canvas, y: number, across: number, height: number, color: string): string {
  return solid(c, drum(y, across, height), color) + matt(c, oval(200, y, across, across / 6), mix(color, DARK, 0.1));
}

function plinth(c: Canvas, { figure, metal, ground }: Dress): string {
  return [
    matt(c, 'M112 304h176l12 68H100z', ground),
    line('M126 312l22 18-8 14 16 22M268 312l-12 20 20 16', '#ffffff26', 2),
    solid(c, slab(368, 236, 20), GOLD),
    solid(c, slab(322, 92, 32), GOLD),
    path(sparkle(200, 338, 12) + sparkle(174, 338, 6) + sparkle(226, 338, 6), '#5b3608'),
    figure(200, 156, 282),
    solid(c, slab(288, 212, 18), mix(metal, GOLD, 0.7)),
  ].join('');
}

function column(c: Canvas, { figure, metal, ground }: Dress): string {
  return [
    disc(c, 358, 112, 14, GOLD),
    matt(c, drum(306, 84, 48), ground),
    ...[-56, 0, 56].map((x) => stud(c, 200 + x, x === 0 ? 350 : 346, 8, metal)),
    disc(c, 298, 104, 12, GOLD),
    figure(200, 160, 290),
  ].join('');
}

function cushion(c: Canvas, { figure, ground }: Dress): string {
  const outline = 'M44 340Q70 306 92 272Q200 256 308 272Q330 306 356 340Q320 384 200 382Q80 384 44 340z';
  const tassel = solid(c, 'M44 342l-13 44q13 8 26 0z', GOLD) + stud(c, 44, 342, 9, GOLD);
  return [
    matt(c, outline, ground),
    line('M44 340Q200 368 356 340', GOLD, 6),
    path(oval(200, 306, 104, 22), c.radial('#000000aa', '#00000000')),
    mirrored(400, line('M70 330l42-16M100 280l26 12', '#00000055', 3) + tassel),
    figure(200, 174, 290),
  ].join('');
}

function dome(c: Canvas, { figure, ground }: Dress): string {
  const glass = 'M76 340V164a124 124 0 0 1 248 0v176a124 20 0 0 1-248 0z';
  return [
    disc(c, 356, 152, 14, '#7a4222'),
    disc(c, 340, 134, 10, GOLD),
    path(glass, c.linear([`${ground}30`, `${ground}70`, `${ground}e0`])),
    figure(200, 222, 220),
    path(glass, 'none', '#d8f0ffb0', 3),
    line('M94 250v-86a106 106 0 0 1 62-96M94 272v14', '#ffffff90', 7),
    solid(c, 'M184 42l8-14h16l8 14z', GOLD),
    stud(c, 200, 21, 13, GOLD),
  ].join('');
}

function medal(c: Canvas, { figure, metal, ground }: Dress): string {
  const star = times(40, (at) => `${at ? 'L' : 'M'}${polar(200, 248, at % 2 ? 124 : 144, at * 9).map(Math.round)}`);
  const ribbon = matt(c, 'M84 8h84l66 116-70 22z', ground) + path('M116 9h20l72 124-18 6z', '#fff3d6d0');
  return [
    mirrored(400, ribbon),
    solid(c, `${star}z`, metal),
    solid(c, oval(200, 248, 118), metal),
    path(oval(200, 248, 100), c.radial(ground, mix(ground, DARK, 0.25), mix(ground, DARK, 0.75)), DARK, 3),
    times(24, (at) => path(oval(...polar(200, 248, 109, at * 15), 3), mix(metal, DARK, 0.55))),
    figure(200, 248, 158),
  ].join('');
}

function shield(c: Canvas, { figure, metal, ground }: Dress): string {
  const outline = 'M200 22Q260 62 334 52V200Q334 316 200 386Q66 316 66 200V52Q140 62 200 22z';
  const leaves = times(8, (at) => {
    const [x, y] = polar(200, 208, 164, 112 + at * 12.5);
    return placed(x, y, 1.1 - at * 0.03, solid(c, 'M0 12Q-22-8 0-36Q20-8 0 12z', GOLD), at * 12.5 - 92);
  });
  const field = matt(c, outline, ground) + path('M200 22Q260 62 334 52V200Q334 316 200 386z', '#00000030');
  return [mirrored(400, leaves), solid(c, outline, metal), placed(24, 24, 0.88, field), figure(200, 190, 196)].join('');
}

function banner(c: Canvas, { figure, ground }: Dress): string {
  const cloth = 'M78 56h244v330l-122-56-122 56z';
  return [
    line('M84 52L200 10l116 42', GOLD, 4),
    matt(c, cloth, ground),
    line('M94 62v298l106-48 106 48V62', GOLD, 4),
    solid(c, slab(46, 300, 15), GOLD),
    mirrored(400, stud(c, 46, 53, 13, GOLD)),
    figure(200, 186, 196),
  ].join('');
}

export const MOUNTS = { plinth, column, cushion, dome, medal, shield, banner };
