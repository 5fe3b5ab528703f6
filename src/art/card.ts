import { capitalise } from '../core/words.ts';
import {
  blank,
  CARD,
  crown,
  DARK,
  frameOf,
  jewel,
  METALS,
  MIDDLE,
  namePlate,
  parchment,
  polish,
  rarityMark,
  trim,
} from './cards/frames.ts';
import { band, fights, rulesStyle, rulesTop, scroll, upperParts } from './cards/rules-panel.ts';
import { starBack, starCard } from './cards/star-card.ts';
import { statGems } from './cards/stat-gems.ts';
import { statIcon } from './cards/stat-icons.ts';
import { drawIcon, statTable, tableHeight } from './cards/stat-table.ts';
import { templeCard } from './cards/temple-card.ts';
import type { CardFace } from './face.ts';
import { illustration } from './illustration.ts';
import { glow, polar, toward } from './shapes.ts';
import { Canvas, inset, line, oval, path, placed, rounded, times } from './svg.ts';
import { fitText, textIn } from './text.ts';

export type { CardFace } from './face.ts';

const VIEW = `viewBox="0 0 ${CARD.width} ${CARD.height}"`;

/** What lies under the name plate, and the height at which it starts. */
interface Lower {
  readonly top: number;
  readonly drawing: string;
}

/** The picture gives way to the table and the rules, down to a floor; flavor shows only where there are no rules. */
function tableLower(c: Canvas, face: CardFace): Lower {
  const bottom = 419;
  let note = '';
  let noteHeight = 0;
  if (face.layout === 'full' && face.text !== '') {
    const style = rulesStyle(face, 17);
    const { size, lines } = fitText(face.text, inset(band(0, 76), 7, 4), style);
    noteHeight = lines.length * size * 1.17 + 11;
    const box = band(bottom - noteHeight + 3, noteHeight - 3);
    note = path(rounded(box, 6), parchment(c), DARK) + textIn(face.text, inset(box, 7, 4), style);
  } else if (face.layout === 'full' && face.flavor !== '') {
    noteHeight = 32;
    note = textIn(face.flavor, inset(band(bottom - noteHeight, noteHeight), 6, 0), {
      font: 'italic',
      size: 14.5,
      fill: '#d9cdee',
    });
  }
  const height = Math.min(tableHeight(face), (face.layout === 'full' ? 205 : 170) - noteHeight);
  const top = bottom - noteHeight - height;
  return { top, drawing: statTable(c, face, band(top, height)) + note };
}

function gemLower(c: Canvas, face: CardFace): Lower {
  const kind = capitalise(face.tribe || (fights(face) ? '' : 'spell'));
  return { top: rulesTop(face), drawing: scroll(c, face, METALS[face.rarity], kind) };
}

/** The frames that are more than a window and a ground. */
const PAINTERS: ReadonlyMap<string, (c: Canvas, face: CardFace) => string> = new Map([
  ['armada', starCard],
  ['pantheon', templeCard],
]);

/**
 * A card as an SVG of 63:88, for a page or renderer that has Cinzel 700 and Atkinson Hyperlegible Next 400, 400 italic
 * and 700. With a `scope`, which prefixes the ids, equal faces give equal text: give each place on a page its own
 * (React's `useId`). Without one, the ids are new at each call.
 */
export function cardSvg(face: CardFace, scope?: string): string {
  const c = new Canvas(face.id, scope);
  const painter = PAINTERS.get(face.frame);
  if (painter !== undefined) return c.finish(VIEW, painter(c, face));
  const frame = frameOf(face.frame);
  const metal = METALS[face.rarity];
  const lower = (frame.numbers === 'table' ? tableLower : gemLower)(c, face);
  const { art, plateTop, plateHeight } = upperParts(face, lower.top);
  const outline = frame.window(art);
  return c.finish(
    VIEW,
    blank(c, frame, metal) +
      c.clipped(outline, illustration(c, face, art) + line(outline, '#00000040', 12)) +
      trim(c, outline, metal, 3) +
      crown(c, metal) +
      lower.drawing +
      namePlate(c, face.title, plateTop, plateHeight, metal) +
      rarityMark(c, face.rarity) +
      (frame.numbers === 'gems' ? statGems(c, face) : ''),
  );
}

export type CardPart = 'name' | 'stats' | 'text' | 'attack' | 'defense' | 'cost';

/** Where a label can point: the nearer edge, and how far down the card, from 0 to 1. */
export interface Landmark {
  readonly part: CardPart;
  readonly side: 'left' | 'right';
  readonly down: number;
}

/** The parts that a full face has, from the top. */
export function landmarksOf(face: CardFace): Landmark[] {
  const isTable = frameOf(face.frame).numbers === 'table';
  const { top } = (isTable ? tableLower : gemLower)(new Canvas(face.id, 'measured'), face);
  const at = (part: CardPart, side: Landmark['side'], y: number): Landmark => ({ part, side, down: y / CARD.height });
  const gem = (...place: Parameters<typeof at>): Landmark[] =>
    !isTable && face.stats.some(({ id }) => id === place[0]) ? [at(...place)] : [];
  return [
    ...gem('cost', 'left', 39),
    at('name', 'left', top - 26),
    ...(isTable ? [at('stats', 'right', (top + 380) / 2)] : []),
    ...(face.text === '' ? [] : [isTable ? at('text', 'left', 404) : at('text', 'right', top + 30)]),
    ...gem('attack', 'left', CARD.height - 39),
    ...gem('defense', 'right', CARD.height - 39),
  ];
}

/** The back that all of a ruleset's cards share. `scope` is as for `cardSvg`. */
export function cardBackSvg(ruleset: string, scope?: string): string {
  const c = new Canvas(ruleset, scope);
  const frame = frameOf(ruleset);
  const gold = METALS.legend;
  const { body, color } = statIcon(frame.emblem);
  const y = CARD.height / 2;
  if (frame.scenery === 'space') return c.finish(VIEW, starBack(c, drawIcon(body, color, MIDDLE, y - 3, 76)));
  const star = times(
    32,
    (at) => `${toward(MIDDLE, y, at % 2 ? 72 : at % 16 === 8 ? 170 : at % 4 ? 98 : 124, at * 11.25)} `,
  );
  const facets = times(
    16,
    (at) =>
      `M${MIDDLE} ${y}L${toward(MIDDLE, y, at % 8 === 4 ? 170 : at % 2 ? 98 : 124, at * 22.5)} ${toward(MIDDLE, y, 72, at * 22.5 + 11.25)}z`,
  );
  const ends = crown(c, gold);
  return c.finish(
    VIEW,
    blank(c, frame, gold) +
      glow(c, MIDDLE, y, 145, color, 200) +
      line(rounded(inset(CARD, 24), 30) + oval(MIDDLE, y, 108) + oval(MIDDLE, y, 114), `${gold.middle}90`, 1.5) +
      path(`M${star}z`, polish(c, gold), DARK, 2) +
      path(facets, `${gold.dark}80`) +
      path(oval(MIDDLE, y, 64), c.radial(...frame.ground)) +
      trim(c, oval(MIDDLE, y, 64), gold, 6) +
      drawIcon(body, polish(c, gold), MIDDLE, y, 78) +
      times(4, (at) => jewel(...polar(MIDDLE, y, 150, [55, 125, 235, 305][at]), 10, color)) +
      ends +
      placed(CARD.width, CARD.height, 1, ends, 180),
  );
}
