/** The lower part of a card whose numbers are set in gems: its rules, its flavor and what kind of card it is. */
import type { CardFace } from '../face.ts';
import { sparkle } from '../shapes.ts';
import { type Box, type Canvas, inset, line, path, rounded } from '../svg.ts';
import { type TextStyle, textIn } from '../text.ts';
import { CARD, type Metal, MIDDLE, parchment, trim } from './frames.ts';

export function band(y: number, height: number): Box {
  return { x: 16, y, width: CARD.width - 32, height };
}

export function rulesStyle({ keywords }: CardFace, size: number): TextStyle {
  return { font: 'plain', size, fill: '#24140a', keywords };
}

export function fights({ stats }: CardFace): boolean {
  return stats.some(({ id }) => id === 'attack' || id === 'defense');
}

/** Where the rules start. The picture gives way to long ones. */
export function rulesTop(face: CardFace): number {
  const { layout, text, flavor } = face;
  if (layout === 'compact') return fights(face) ? 326 : 404;
  if (text.length > 220) return 196;
  return text.length > 130 ? 238 : text + flavor === '' ? 366 : 276;
}

/** The picture and the name plate, above rules that start at `top`. */
export function upperParts(face: CardFace, top: number): { art: Box; plateTop: number; plateHeight: number } {
  const plateHeight = face.layout === 'compact' ? 58 : 40;
  const plateTop = top - plateHeight - 6;
  return { art: { x: 13, y: 13, width: CARD.width - 26, height: plateTop - 9 }, plateTop, plateHeight };
}

export function rulesPanel(face: CardFace): Box {
  const top = rulesTop(face);
  return inset(band(top - 12, 428 - top), 5, 0);
}

/** For a pale panel. Flavor shows only beside short rules. `faint` is the colour of all but the rules. */
export function rulesWords(face: CardFace, kind: string, faint: string): string {
  const top = rulesTop(face);
  const words = inset(band(top, (fights(face) ? 367 : 390) - top), 14, 0);
  const flavorHeight = face.flavor === '' || face.text.length > 70 ? 0 : face.text === '' ? words.height : 34;
  const rules = { ...words, height: words.height - flavorHeight };
  const flavor = { ...words, y: top + rules.height, height: flavorHeight };
  return (
    (face.text === '' ? '' : textIn(face.text, rules, rulesStyle(face, 22))) +
    (flavorHeight === 0 ? '' : textIn(face.flavor, flavor, { font: 'italic', size: 17, fill: faint })) +
    (kind === '' ? path(sparkle(MIDDLE, 402, 8), '#8a683c') + line('M100 402h42m31 0h42', '#8a683c', 1) : '') +
    textIn(kind, inset(band(fights(face) ? 383 : 393, fights(face) ? 32 : 21), fights(face) ? 66 : 16, 0), {
      font: 'title',
      size: 14,
      fill: faint,
    })
  );
}

/** The rules on parchment, or on another pale `paper`. A compact card has none. */
export function scroll(c: Canvas, face: CardFace, metal: Metal, kind: string, paper?: string): string {
  if (face.layout === 'compact') return '';
  const panel = rounded(rulesPanel(face), 12);
  return path(panel, paper ?? parchment(c)) + trim(c, panel, metal, 2.5) + rulesWords(face, kind, '#553a1e');
}
