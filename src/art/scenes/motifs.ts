/** The silhouettes that stand behind the figure on a card. */

import { hills, puffs, ridge, row } from '../shapes.ts';
import { type Canvas, oval, svg, times } from '../svg.ts';
import { bareTree, blade, column, frond, grass, mushroom, pine, rampart, tower } from './props.ts';

/** One layer of scenery standing at `y`; `tall` says how high it may reach at each x. */
export type Motif = (c: Canvas, y: number, tall: (x: number) => number) => string;

export const forest: Motif = (c, y, tall) => hills(c, y, 30) + row(c, 9, (x) => pine(x, y, tall(x)));
export const crags: Motif = (c, y, tall) => ridge(c, y, 190, tall(0) * 0.7);
export const keep: Motif = (c, y, tall) =>
  rampart(800, 1260, 820, 1320 - y, 18) + row(c, 5, (x) => tower(x, y, 55, tall(x) * 0.65));
export const glade: Motif = (c, y, tall) =>
  hills(c, y, 30) + row(c, 6, (x) => mushroom(x, y + 50, tall(x) * 0.8)) + grass(c, 16, y + 40, () => 190, 12);
export const temple: Motif = (c, y, tall) =>
  hills(c, y, 5) + row(c, 6, (x) => column(x, y + 9, 42, tall(x), c.between(0, 3) < 1));
export const rooftops: Motif = (c, y, tall) =>
  row(c, 8, (x) => svg`M${x - 130} 1260V${y - tall(x) * 0.5}h-25l60-70v-90h34v50l61-70 155 180h-25V1260z`) +
  hills(c, y - 40, 4);
export const deadwood: Motif = (c, y, tall) =>
  hills(c, y, 40) + row(c, 4, (x) => bareTree(c, x, y + 50, tall(x) * 0.42, 3));
export const waves: Motif = (c, y) =>
  svg`M${c.between(-300, 0)} 1260V${y}${times(7, () => 'c110 0 130-170 270-130-90 30-70 130 30 130')}V1260z`;
export const clouds: Motif = (c, y, tall) =>
  hills(c, y, 9) + row(c, 4, (x) => puffs(c, x, y + 30, 150 + tall(x) * 0.45, 5));

function palm(c: Canvas, x: number, y: number, height: number): string {
  const lean = c.between(-0.2, 0.2) * height;
  return (
    blade(x, y + 60, height + 70, lean, 20) +
    times(5, (at) => frond(x + lean, y - height, 90 + height * 0.3, -175 + at * 42))
  );
}

function steps(x: number, y: number, half: number, height: number): string {
  const [run, rise] = [half / 6, height / 6];
  return svg`M${x - half} ${y + 80}V${y}${times(5, () => svg`l${run * 0.3} ${-rise}h${run * 0.7}`)}v${-rise}h${2 * run}v${rise}${times(5, () => svg`h${run * 0.7}l${run * 0.3} ${rise}`)}v80z`;
}

export const desert: Motif = (c, y, tall) =>
  hills(c, y, 45) +
  row(c, 4, (x) => svg`M${x - tall(x) * 1.05} ${y + 50}L${x} ${y - tall(x) * 0.85} ${x + tall(x) * 1.05} ${y + 50}z`);
export const fjord: Motif = (c, y, tall) =>
  ridge(c, y + 60, 150, tall(0) * 0.95) + row(c, 8, (x) => pine(x, y + 30, tall(x) * 0.55));
export const jungle: Motif = (c, y, tall) =>
  hills(c, y, 30) + row(c, 3, (x) => palm(c, x, y, tall(x))) + row(c, 5, (x) => puffs(c, x, y + 40, 260, 4));
export const ziggurats: Motif = (c, y, tall) =>
  hills(c, y, 8) + row(c, 3, (x) => steps(x, y, 170 + tall(x) * 0.5, tall(x)));
export const islands: Motif = (c, y, tall) =>
  waves(c, y + 70, tall) + [150, 1450].map((x) => palm(c, x + c.between(-90, 90), y, tall(x) * 0.8)).join('');
export const pagodas: Motif = (c, y, tall) =>
  hills(c, y, 30) +
  row(c, 4, (x) =>
    times(Math.ceil(tall(x) / 115), (at) => {
      const half = 150 - at * 15;
      return svg`M${x - half / 2} ${y + 40 - at * 115}v-85q${-half * 0.4} 0 ${-half / 2}-45q${half * 0.6} 20 ${half}-60q${half * 0.4} 80 ${half} 60q${-half * 0.1} 45 ${-half / 2} 45v85z`;
    }),
  );
export const stones: Motif = (c, y, tall) =>
  hills(c, y, 20) +
  row(c, 4, (x) => {
    const high = tall(x) * 0.62 + 60;
    return svg`M${x - 135} ${y + 40}l18 ${-high}h-30l8-66 280-8 10 74h-30l16 ${high}h-92l-8 ${-high}h-72l-8 ${high}z`;
  });
export const savanna: Motif = (c, y, tall) =>
  hills(c, y, 14) +
  row(c, 3, (x) => {
    const high = tall(x) * 0.8;
    return svg`M${x - 20} ${y + 30}q10 ${-high / 2}-110 ${-high - 30}h24l104 ${high / 2} 90 ${-high / 2}h24q-110 ${high / 2}-92 ${high + 30}z${oval(x, y - high, 250, 40)}${oval(x + 30, y - high - 44, 150, 34)}`;
  }) +
  grass(c, 20, y + 30, () => 110, 9);
export const tentacles: Motif = (c, y, tall) =>
  hills(c, y, 40) +
  row(c, 7, (x) => {
    const [high, curl] = [tall(x) * 1.35, c.between(90, 190) * (x < 800 ? 1 : -1)];
    return svg`M${x - 62} ${y + 60}C${x - 40 + curl} ${y - high * 0.4} ${x - curl * 1.7} ${y - high * 0.9} ${x + curl * 0.6} ${y - high}C${x - curl * 0.9 + 30} ${y - high * 0.8} ${x + curl + 80} ${y - high * 0.4} ${x + 62} ${y + 60}z`;
  });
export const vault: Motif = (c, y, tall) =>
  hills(c, y + 20, 50, 260) + [70, 290, 1310, 1530].map((x) => column(x, y + 30, 52, tall(x) * 2)).join('');
