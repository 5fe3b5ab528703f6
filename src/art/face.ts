import type { Card, Rarity } from '../core/cards.ts';
import type { Game, Stat } from '../core/game.ts';
import type { Look } from '../core/looks/look.ts';
import type { Picture, Pictures } from '../core/looks/picture.ts';

export interface FaceStat extends Stat {
  /** As it stands now. */
  readonly value: number;
  readonly printed: number;
  /** The highest printed value among the game's cards: a full bar. */
  readonly max: number;
}

export interface Medal {
  /** Picks its ribbon and its emblem. */
  readonly id: string;
  /** Bronze, silver or gold: 1 to 3. */
  readonly rank: number;
}

/** What sets a player's flagship apart from other ships. */
export interface FlagshipLook {
  /** The hue of its paint, in degrees. Without one it keeps its picture's colours. */
  readonly tint?: number;
  readonly flip: boolean;
  readonly state: 'hand' | 'play' | 'destroyed';
  readonly medals: readonly Medal[];
}

/** Everything that is drawn on a card. */
export interface CardFace {
  /** Varies the scene behind the picture. */
  readonly id: string;
  readonly title: string;
  /** A ruleset's id. One with no frame of its own gets Card Fantasy's, which shows any stats. */
  readonly frame: string;
  readonly rarity: Rarity;
  readonly tribe: string;
  readonly picture: Picture;
  readonly stats: readonly FaceStat[];
  readonly text: string;
  /** Set in bold wherever they appear in `text`. */
  readonly keywords: readonly string[];
  readonly flavor: string;
  readonly look?: Look;
  readonly flagship?: FlagshipLook;
  readonly mercenary?: boolean;
  /** The turns left before it can be played; shown when above 0. */
  readonly assemble?: number;
  /** The ids of stats to light up. */
  readonly highlighted?: readonly string[];
  /** `compact` is for cards under about 150 px wide: picture, name and numbers only. */
  readonly layout: 'full' | 'compact';
}

/** What a face needs to know of all its game's cards. */
interface Pool {
  readonly maxima: readonly number[];
  readonly keywords: readonly string[];
}

const pools = new WeakMap<Game, Pool>();

function poolOf(game: Game): Pool {
  const pool = pools.get(game) ?? {
    maxima: game.stats.map(({ id }) => game.cards.reduce((most, card) => Math.max(most, card.stats[id] ?? 0), 0)),
    // `resist 2` is the keyword `resist`.
    keywords: [...new Set(game.cards.flatMap((card) => card.keywords.map((word) => word.replace(/ \d+$/, ''))))],
  };
  pools.set(game, pool);
  return pool;
}

/**
 * The full face of `game.cards[cardIndex]`; spread it to change `layout` or add `highlighted`.
 * `current` holds any numbers that differ from the printed ones, by stat id. A stat that the card lacks is left off.
 */
export function faceOf(
  game: Game,
  pictures: Pictures,
  cardIndex: number,
  current: Readonly<Record<string, number>> = {},
): CardFace {
  return faceOfCard(game, game.cards[cardIndex], pictures.cards[cardIndex], current);
}

/** As `faceOf`, for a card that need not be one of the game's own. */
export function faceOfCard(
  game: Game,
  { id, title, rarity, tribe, stats, text, flavor, look }: Card,
  picture: Picture,
  current: Readonly<Record<string, number>> = {},
): CardFace {
  const { maxima, keywords } = poolOf(game);
  const shown = game.stats.flatMap((stat, at) => {
    if (!Object.hasOwn(stats, stat.id)) return [];
    const printed = stats[stat.id];
    return { ...stat, printed, value: Object.hasOwn(current, stat.id) ? current[stat.id] : printed, max: maxima[at] };
  });
  return {
    id,
    title,
    frame: game.ruleset,
    rarity,
    tribe,
    picture,
    stats: shown,
    text,
    keywords,
    flavor,
    look,
    layout: 'full',
  };
}
