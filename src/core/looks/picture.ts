import type { Craft } from './craft.ts';
import type { Color } from './look.ts';

/** What a card's `art` cell comes to once its icon or file has been found. */
export type Picture =
  /** `body` is the inside of a 512 × 512 SVG from the icon set, drawn in `currentColor`. */
  | { readonly kind: 'icon'; readonly name: string; readonly body: string }
  /** A ship or station drawn from parts, in its card's colours. */
  | { readonly kind: 'craft'; readonly craft: Craft; readonly colors: readonly Color[] }
  /** `url` is a data URL. */
  | { readonly kind: 'image'; readonly url: string };

export interface Pictures {
  /** One for each of `Game.cards`, in order. */
  readonly cards: readonly Picture[];
  /** In a game with skillgems: one for each, in order. */
  readonly gems?: readonly Picture[];
  /** Other images beside the sheets, as data URLs, by the text of the `art` cell that names them. */
  readonly images: Readonly<Record<string, string>>;
  /** Those of the game's `otherArt` that name an icon or an image, by the text of the cell. */
  readonly others?: Readonly<Record<string, Picture>>;
}
