/** The frame of a space game: hull plating in the faction's colours, edged in the metal of the card's rarity. */
import { capitalise } from '../../core/words.ts';
import type { CardFace } from '../face.ts';
import { illustration } from '../illustration.ts';
import { paletteOf, tone } from '../palette.ts';
import { nebula } from '../scenes/celestial.ts';
import { toward } from '../shapes.ts';
import {
  type Box,
  bevelled,
  type Canvas,
  inset,
  line,
  mirrored,
  oval,
  path,
  placed,
  rounded,
  svg,
  times,
} from '../svg.ts';
import { textIn } from '../text.ts';
import { emblem, star } from './badges.ts';
import { CARD, DARK, frameOf, METALS, type Metal, MIDDLE, polish, rarityMark, sheen, trim } from './frames.ts';
import { fights, rulesPanel, rulesTop, rulesWords, upperParts } from './rules-panel.ts';
import { marks, price, STATES } from './star-marks.ts';
import { statGems } from './stat-gems.ts';

const GUNMETAL: Metal = { ...METALS.common, light: '#98a2b3', middle: '#566072', dark: '#272c3a' };

/** Each kind of card has a window of its own shape. A ship's is the frame's. */
const WINDOWS: ReadonlyMap<string | undefined, (box: Box) => string> = new Map([
  [
    'structure',
    ({ x, y, width, height }: Box) =>
      svg`M${x} ${y + height}V${y + 44}h16V${y + 18}h22V${y}H${x + width - 38}v18h22v26h16V${y + height}z`,
  ],
  [
    'action',
    ({ x, y, width, height }: Box) =>
      svg`M${x + 42} ${y + height}L${x} ${y + height / 2} ${x + 52} ${y}H${x + width - 52}L${x + width} ${y + height / 2} ${x + width - 42} ${y + height}z`,
  ],
  ['environment', (box: Box) => rounded({ ...box, height: box.height + 12 }, 78)],
]);

/** Armour on the top corners and edge, which grows with rarity. */
const ARMOUR = {
  common: '',
  uncommon: 'M114 2h87l-10 12h-67z',
  elite: 'M92 2h131l-12 12h-36l-17.5 10L140 14h-36zM2 96v64l13-13v-38z',
  legend: 'M72 1h171l-10 10h-22l-7 7h-25l-21.5 12L136 18h-25l-7-7H82zM2 84v96l11-11v-20l7-8v-18l-7-8V95z',
};

/** A star chart, with `badge` in the middle of it. */
export function starBack(c: Canvas, badge: string): string {
  const inner = bevelled(inset(CARD, 8), 14);
  const steel = METALS.uncommon;
  const y = CARD.height / 2;
  const dial = times(72, (at) => `M${toward(MIDDLE, y, 112, at * 5)}L${toward(MIDDLE, y, at % 6 ? 118 : 130, at * 5)}`);
  const armour = mirrored(CARD.width, path(ARMOUR.elite, polish(c, steel), DARK, 1.3));
  return (
    path(rounded(CARD, 18), DARK) +
    path(rounded(inset(CARD, 2), 16), sheen(c, steel)) +
    c.clipped(
      inner,
      placed(-62, 96, 0.275, nebula(c, 222, 285, 0.7, 70, 6)) +
        line(oval(MIDDLE, y, 112) + oval(MIDDLE, y, 168) + dial, '#8fdcff90', 1.5),
    ) +
    line(inner, DARK, 2) +
    placed(MIDDLE, y, 1, path(star(104, 4, 0.5), polish(c, steel), DARK, 2)) +
    path(oval(MIDDLE, y, 60), c.radial('#1d3560', '#080d1e')) +
    trim(c, oval(MIDDLE, y, 60), steel, 5) +
    badge +
    armour +
    placed(CARD.width, CARD.height, 1, armour, 180)
  );
}

export function starCard(c: Canvas, face: CardFace): string {
  const { look, flagship, rarity } = face;
  const [first, second = first] = (look?.colors.length ? look.colors : [undefined]).map((color) => paletteOf(color));
  const wrecked = flagship?.state === 'destroyed';
  const metal = wrecked ? GUNMETAL : flagship ? METALS.legend : rarity === 'common' ? GUNMETAL : METALS[rarity];
  const { art, plateTop, plateHeight } = upperParts(face, rulesTop(face));
  const window = (WINDOWS.get(look?.kind) ?? frameOf(face.frame).window)(art);
  const across = (light: number): string =>
    c.linear(
      [first, first, second, second].map((palette) => tone(wrecked ? paletteOf() : palette, light)),
      9,
    );
  const inner = bevelled(inset(CARD, 8), 14);
  const plate = { x: 7, y: plateTop, width: CARD.width - 14, height: plateHeight };
  const panel = rulesPanel(face);
  const kind = flagship
    ? 'flagship'
    : face.mercenary
      ? 'mercenary'
      : (look?.kind ?? (fights(face) ? 'ship' : 'action'));
  const rules =
    face.layout === 'compact'
      ? fights(face)
        ? emblem(first.emblem, MIDDLE, 372, 50, `${tone(first, 78)}b0`)
        : ''
      : path(bevelled(panel, 12), c.linear(['#f8fbff', tone(first, 92), tone(second, 83)])) +
        emblem(
          first.emblem,
          MIDDLE,
          panel.y + panel.height / 2,
          Math.min(104, panel.height - 20),
          `${tone(first, 40)}14`,
        ) +
        trim(c, bevelled(panel, 12), metal, 2) +
        rulesWords(
          face,
          capitalise(`${look?.family || (look?.colors.length === 0 && !flagship ? 'artifact' : '')} ${kind}`.trim()),
          '#2c3550',
        );
  return (
    path(rounded(CARD, 18), DARK) +
    path(rounded(inset(CARD, 2), 16), sheen(c, metal)) +
    path(inner, across(30), DARK, 2) +
    path(inner, c.linear(['#ffffff18', '#00000010', '#00000080'])) +
    c.clipped(
      inner,
      line(
        times(36, (at) => `M0 ${at * 12 + 8}h315`),
        '#00000030',
        2,
      ),
    ) +
    c.clipped(window, illustration(c, face, art) + (flagship ? STATES[flagship.state](c, art) : '')) +
    line(window, DARK, 6) +
    line(window, across(64), 2.5) +
    mirrored(CARD.width, path(ARMOUR[flagship ? 'legend' : rarity], polish(c, metal), DARK, 1.3)) +
    rules +
    path(bevelled(plate, 13), across(24)) +
    path(bevelled(plate, 13), c.linear(['#ffffff38', '#00000020', '#00000070'])) +
    trim(c, bevelled(plate, 13), metal, 2.5) +
    textIn(face.title, inset(plate, 14, 2), { font: 'title', size: plateHeight * 0.66, fill: '#ffffff' }) +
    (flagship ? '' : rarityMark(c, rarity)) +
    marks(c, face, art) +
    price(c, face) +
    statGems(c, { ...face, stats: face.stats.filter(({ id }) => id !== 'cost') }, metal)
  );
}
