import { type Box, escapeXml, ink, svg } from './svg.ts';

export type Font = 'title' | 'plain' | 'italic' | 'bold';

/** Advances of the characters from space to `~`, in hundredths of the font size, rounded up. */
const PLAIN_WIDTHS =
  '28 29 31 66 60 97 74 16 30 30 49 61 21 37 21 39 65 41 55 58 62 59 60 51 62 60 21 21 56 63 56 48 78 63 62 65 67 57 56 70 70 40 52 64 55 83 70 72 60 73 62 60 56 69 60 86 63 58 61 32 39 35 56 38 25 53 57 49 57 54 32 56 56 26 25 50 27 85 55 55 57 58 35 48 33 55 47 69 49 45 46 35 24 35 56';
const BOLD_WIDTHS =
  '32 31 39 77 61 97 73 21 34 34 49 60 28 38 28 44 66 44 58 60 63 61 63 54 63 58 28 28 57 62 57 55 79 68 65 66 69 60 57 72 71 43 57 67 56 86 72 75 63 76 65 61 61 69 65 89 69 65 62 34 44 35 59 40 29 56 60 51 60 57 37 60 58 30 26 56 32 89 58 58 60 60 38 51 38 57 53 74 54 53 51 39 26 39 54';
const TITLE_WIDTHS =
  '25 27 37 58 56 74 81 20 43 43 39 49 24 38 23 43 66 40 62 57 62 56 63 55 61 63 23 24 50 49 49 47 99 72 68 78 83 64 60 84 87 39 39 76 62 96 87 88 66 89 75 58 67 83 73 98 73 71 67 42 43 42 56 50 54 65 61 69 75 57 54 73 76 36 35 68 55 87 78 78 59 77 66 52 60 71 64 87 65 64 61 38 26 38 50';

const BODY = `font-family="'Atkinson Hyperlegible Next',sans-serif"`;

function font(attributes: string, widths: string): { attributes: string; widths: readonly number[] } {
  return { attributes, widths: widths.split(' ').map((width) => Number(width) / 100) };
}

const FONTS = {
  title: font('font-family="Cinzel,serif" font-weight="700"', TITLE_WIDTHS),
  plain: font(`${BODY} font-weight="400"`, PLAIN_WIDTHS),
  italic: font(`${BODY} font-weight="400" font-style="italic"`, PLAIN_WIDTHS),
  bold: font(`${BODY} font-weight="700"`, BOLD_WIDTHS),
};

const LEADING = 1.16;
const SMALLEST_SIZE = 7;
/** More than any card can hold; bounds the work done on a huge cell. */
const MOST_CHARACTERS = 1200;

/** Width at a font size of 1. An accented letter counts as its base; other characters are taken to be wide. */
export function textWidth(text: string, fontName: Font): number {
  let width = 0;
  for (const character of text.normalize('NFD').replace(/\p{Mn}/gu, '')) {
    const code = character.codePointAt(0) ?? 0;
    width += FONTS[fontName].widths[code - 32] ?? (code < 0x2000 ? 0.9 : code < 0x2600 ? 1.05 : 1.3);
  }
  return width;
}

export interface TextStyle {
  readonly font: Font;
  /** The size at which it is set if there is room. */
  readonly size: number;
  readonly fill: string;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** The colour of an edge around the letters. */
  readonly outline?: string;
  /** Folded words to set in bold. Each is marked with `data-keyword`, so that a page can explain it. */
  readonly keywords?: readonly string[];
}

function keywordIn(word: string, style: TextStyle): string | undefined {
  const bare = word.toLowerCase().replace(/^\p{P}+|\p{P}+$/gu, '');
  return style.keywords?.find((keyword) => keyword === bare);
}

function wordWidth(word: string, style: TextStyle): number {
  return textWidth(word, keywordIn(word, style) === undefined ? style.font : 'bold');
}

/** Fills lines `room` font sizes wide. A word wider than a line is split. */
function wrap(words: readonly string[], room: number, style: TextStyle): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  const add = (piece: string, gap: string): void => {
    const width = wordWidth(piece, style);
    used += textWidth(gap, style.font) + width;
    if (used <= room) lines[lines.length - 1] += gap + piece;
    else {
      lines.push(piece);
      used = width;
    }
  };
  for (const word of words) {
    const pieces = wordWidth(word, style) <= room ? [word] : [...word];
    for (const [at, piece] of pieces.entries()) add(piece, at === 0 ? ' ' : '');
  }
  return lines;
}

/** The largest setting that stays inside the box. Text too long even at the smallest size ends in an ellipsis. */
export function fitText(text: string, box: Box, style: TextStyle): { size: number; lines: string[] } {
  const words = text.slice(0, MOST_CHARACTERS).match(/\S+/g) ?? [];
  const widest = Math.max(...words.map((word) => wordWidth(word, style)));
  const largest = Math.min(style.size, box.height / LEADING);
  // Shrinking by up to half is better than splitting a word.
  const first = Math.min(largest, Math.max(box.width / (widest + 0.01), largest / 2));
  for (let size = first; ; size *= 0.95) {
    const lines = wrap(words, box.width / size, style);
    const most = Math.floor(box.height / (size * LEADING) + 1e-6);
    if (lines.length <= most) return { size, lines };
    if (size > SMALLEST_SIZE) continue;
    const last = [...lines[most - 1]];
    while (last.length > 0 && textWidth(`${last.join('')}…`, style.font) * size > box.width * 0.9) last.pop();
    return { size, lines: [...lines.slice(0, most - 1), `${last.join('')}…`] };
  }
}

function markUp(text: string, style: TextStyle): string {
  return text.replace(/\S+/g, (word) => {
    const keyword = keywordIn(word, style);
    if (keyword === undefined) return escapeXml(word);
    return `<tspan font-weight="700" data-keyword="${escapeXml(keyword)}">${escapeXml(word)}</tspan>`;
  });
}

/** Any text, escaped, wrapped and shrunk to fit, and centred from top to bottom. */
export function textIn(text: string, box: Box, style: TextStyle): string {
  const { size, lines } = fitText(text, box, style);
  const anchor = style.anchor ?? 'middle';
  const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[anchor];
  const firstY = box.y + box.height / 2 + size * (0.34 - ((lines.length - 1) * LEADING) / 2);
  const rows = lines
    .map((row, at) => svg`<text x="${x}" y="${firstY + at * size * LEADING}">${markUp(row, style)}</text>`)
    .join('');
  // The edge is a second copy underneath, since PDF has no paint-order.
  const edge = style.outline ? `<g aria-hidden="true"${ink(style.outline, style.outline, size / 6)}>${rows}</g>` : '';
  return svg`<g ${FONTS[style.font].attributes} font-size="${Math.floor(size * 10) / 10}" text-anchor="${anchor}"${ink(style.fill)}>${edge}${rows}</g>`;
}

/** As `textIn`, for a number, which must never be split across lines or cut short. */
export function numberIn(text: string, box: Box, style: TextStyle): string {
  return textIn(text, box, { ...style, size: Math.min(style.size, box.width / (textWidth(text, style.font) + 0.02)) });
}
