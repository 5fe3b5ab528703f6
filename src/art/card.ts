import type { CardFace } from './face.ts';
import { escapeXml } from './svg.ts';

export type { CardFace, FaceStat } from './face.ts';

function card(scope: string, inside: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 315 440"><rect id="${escapeXml(scope)}" x="4" y="4" width="307" height="432" rx="16" fill="#221a30" stroke="#c9a24a" stroke-width="8"/>${inside}</svg>`;
}

/**
 * A card as an SVG of 63:88, to be inlined in a page that has loaded Cinzel 700 and Atkinson Hyperlegible Next 400,
 * 400 italic and 700. `scope` prefixes its ids: give each place on the page its own (React's `useId`).
 */
export function cardSvg(face: CardFace, scope: string = 'card'): string {
  const picture =
    face.picture.kind === 'icon'
      ? `<g transform="translate(78 60) scale(.31)" color="#eed">${face.picture.body}</g>`
      : '';
  const stats = face.stats.map(
    (stat, at) =>
      `<text x="30" y="${270 + at * 32}" font-size="24" fill="#fff">${escapeXml(stat.name)} ${stat.value}</text>`,
  );
  return card(
    scope,
    `<text x="157" y="44" text-anchor="middle" font-family="Cinzel" font-size="28" fill="#fff">${escapeXml(face.title)}</text>${picture}${stats.join('')}`,
  );
}

export function cardBackSvg(frame: string, scope: string = 'back'): string {
  return card(scope, `<circle cx="157" cy="220" r="70" fill="${frame === 'skirmish' ? '#a33' : '#53a'}"/>`);
}
