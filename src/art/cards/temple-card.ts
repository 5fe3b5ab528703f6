/** The frames of an auto battler: a shrine for a god, a maw for a horror, and a medallion for the rest. */
import { COLORS } from '../../core/looks/look.ts';
import { makeRng, pick } from '../../core/rng.ts';
import { capitalise } from '../../core/words.ts';
import type { CardFace } from '../face.ts';
import { illustration } from '../illustration.ts';
import { type Palette, paletteOf, tone } from '../palette.ts';
import { glow, polar, rays } from '../shapes.ts';
import { type Box, type Canvas, inset, line, mirrored, oval, path, placed, rounded, svg, times } from '../svg.ts';
import { numberIn } from '../text.ts';
import { emblem, star } from './badges.ts';
import {
  blank,
  CARD,
  crown,
  DARK,
  frameOf,
  jewel,
  METALS,
  type Metal,
  MIDDLE,
  namePlate,
  polish,
  trim,
} from './frames.ts';
import { fights, rulesTop, scroll, upperParts } from './rules-panel.ts';
import { statGems } from './stat-gems.ts';

const BONE: Metal = { ...METALS.common, light: '#8f86a3', middle: '#453a58', dark: '#17111f', jewel: '#9dff6b' };
/** For tiers 1 and 2, 3 and 4, and above. Gold is kept for merged cards. */
const TIER_METALS = [METALS.common, METALS.uncommon, METALS.elite];

interface Setting {
  readonly metal: Metal;
  readonly ground: readonly [string, string];
  readonly window: string;
  /** What is built round the window. */
  readonly surround: string;
  readonly paper?: string;
}

function laurel(c: Canvas, foot: number): string {
  const leaf = path('M0 0Q-11-14 0-30 11-14 0 0z', polish(c, METALS.legend), DARK, 1.3);
  const count = Math.floor((foot - 70) / 24);
  return mirrored(
    CARD.width,
    times(count, (at) => [-26, 38].map((lean) => placed(18, foot - (count - 1 - at) * 24, 1, leaf, lean)).join('')),
  );
}

function shrine(c: Canvas, face: CardFace, art: Box, palette: Palette): Setting {
  const { merged, tier = 1 } = face.look ?? {};
  const metal = merged ? METALS.legend : TIER_METALS[Math.max(0, Math.min(2, Math.floor((tier - 1) / 2)))];
  const foot = art.y + art.height;
  const stone = c.linear([tone(palette, 92), tone(palette, 76), tone(palette, 50)], 9);
  const pillar =
    path(svg`M13 66h19V${foot}H13z`, stone, DARK, 1.5) +
    line(svg`M19 72V${foot}M26 72V${foot}`, '#00000038', 1.5) +
    path(svg`M8 56h29v7l-4 7H12l-4-7zM8 ${foot}v-13l4-5h21l4 5v13z`, polish(c, metal), DARK, 1.3);
  const roof = `M5 59V45L${MIDDLE} 3 310 45v14L${MIDDLE} 20z`;
  const beads = times(9, (at) => oval(20 + at * 14.5, 48 - at * 3.85, 2.2));
  const sunburst = placed(MIDDLE, 20, 1, path(star(21, 12, 0.66), polish(c, metal), DARK, 1.3));
  return {
    metal,
    ground: [tone(palette, 36), tone(palette, 13)],
    window: frameOf(face.frame).window(art),
    surround:
      mirrored(CARD.width, pillar) +
      (merged ? laurel(c, foot - 6) : '') +
      path(roof, polish(c, metal), DARK, 1.5) +
      mirrored(CARD.width, path(beads, metal.dark)) +
      (merged ? sunburst : '') +
      placed(
        MIDDLE,
        20,
        1,
        path(oval(0, 0, 14), tone(palette, 26), metal.light, 2) + emblem(palette.emblem, 0, 0, 17, '#ffffff'),
      ),
    paper: merged ? c.linear(['#fffbe2', '#ffeaa4', '#f2c75c']) : undefined,
  };
}

function maw(c: Canvas, face: CardFace, art: Box): Setting {
  const foot = art.y + art.height;
  const fang = path('M-9-4Q-7 14 2 27 4 10 9-4z', c.linear(['#8c7f78', '#f4ecd4']), DARK, 1.5);
  const teeth = times(7, (at) =>
    placed(...polar(MIDDLE, 156, 140, -99 - at * 13.5), at % 3 === 1 ? 1.15 : 0.72, fang, -9 - at * 13.5),
  );
  const boss = face.rarity === 'legend';
  const eye =
    glow(c, 0, 0, 34, boss ? '#ff3c3c' : BONE.jewel) +
    path('M-19 0Q0-20 19 0 0 20-19 0z', boss ? '#ff7a5c' : '#d4ff8a', DARK, 2.5) +
    path('M0-9Q6 0 0 9-6 0 0-9z', DARK);
  const window = svg`M16 ${foot}V156a141.5 141.5 0 0 1 283 0V${foot}z`;
  return {
    metal: boss ? { ...BONE, light: '#e8848a', middle: '#8a2234', jewel: '#ff4d4d' } : BONE,
    ground: ['#34193f', '#0b0612'],
    window,
    surround:
      c.clipped(window, mirrored(CARD.width, teeth)) +
      line(window, DARK, 4) +
      mirrored(CARD.width, placed(39, 38, 1, eye, -38)),
    paper: c.linear(['#efeadf', '#d9d5cb', '#b5b2b4']),
  };
}

/** Gold for a relic, which lasts, and silver for a spell. */
function medallion(c: Canvas, art: Box, lasts: boolean): Setting {
  const metal = lasts ? { ...METALS.legend, jewel: '#4fe0d0' } : { ...METALS.uncommon, jewel: '#c08cff' };
  const [y, radius] = [art.y + art.height / 2 + 2, Math.min(art.height / 2 - 6, 132)];
  const window = oval(MIDDLE, y, radius);
  return {
    metal,
    ground: lasts ? ['#1c5a5e', '#0a1c28'] : ['#3d3490', '#141034'],
    window,
    surround:
      crown(c, { ...metal, crest: '' }) +
      trim(c, window, metal, 8) +
      times(8, (at) => jewel(...polar(MIDDLE, y, radius, at * 45), at % 2 ? 6 : 10, metal.jewel)),
  };
}

/** A banner with the tier's number under a star. */
function tierBanner(c: Canvas, tier: number, metal: Metal, palette: Palette, scale: number): string {
  const banner = 'M-21 0h42v58L0 70-21 58z';
  const drawing =
    path(banner, c.linear([tone(palette, 32), tone(palette, 14)])) +
    trim(c, banner, metal, 2.5) +
    placed(0, 14, 1, path(star(10, 5), '#ffd84d', DARK, 1)) +
    numberIn(String(tier), { x: -17, y: 20, width: 34, height: 44 }, { font: 'bold', size: 36, fill: '#ffffff' });
  return placed(CARD.width - 12 - 23 * scale, 4, scale, drawing);
}

export function templeCard(c: Canvas, face: CardFace): string {
  const { look, tribe } = face;
  const family = look?.family || tribe;
  const palette = paletteOf(
    look?.colors[0] ?? (tribe === '' || tribe === 'neutral' ? undefined : pick(makeRng(tribe), COLORS)),
  );
  const kind = look?.kind ?? (fights(face) ? 'unit' : 'relic');
  const { art, plateTop, plateHeight } = upperParts(face, rulesTop(face));
  const { metal, ground, window, surround, paper } =
    kind === 'horror'
      ? maw(c, face, art)
      : kind === 'unit'
        ? shrine(c, face, art, palette)
        : medallion(c, art, kind === 'relic');
  const radiance = look?.merged
    ? path(rays(c, MIDDLE, -40, 9, 30, 150), '#fff0b028') + line(window, '#ffd84d60', 26)
    : '';
  const label = capitalise(kind === 'unit' ? (look?.merged ? `merged ${family}` : family) : kind);
  const scale = face.layout === 'compact' ? 1.4 : 1;
  return (
    blank(c, { ground }, metal) +
    c.clipped(
      window,
      illustration(c, face, kind === 'unit' ? { ...inset(art, 10, 0), y: art.y + 6, height: art.height - 6 } : art) +
        radiance +
        line(window, '#00000040', 10),
    ) +
    surround +
    scroll(c, face, metal, label, paper) +
    namePlate(c, face.title, plateTop, plateHeight, metal) +
    (look?.merged ? line(rounded(inset(CARD, 5), 14), '#fff6c2', 2) : '') +
    (look?.tier && (kind === 'unit' || kind === 'spell') ? tierBanner(c, look.tier, metal, palette, scale) : '') +
    statGems(c, { ...face, stats: face.stats.filter(({ id, value }) => id !== 'cost' || value > 0) }, metal)
  );
}
