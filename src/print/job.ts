/** What is to be printed, as plain data that a worker can be sent. */

import { cardSvg } from '../art/card.ts';
import { type CardFace, faceOf } from '../art/face.ts';
import { sceneSvg } from '../art/scene.ts';
import { escapeXml } from '../art/svg.ts';
import { InputError } from '../core/errors.ts';
import { type Game, type Mode, modeOf, type TableCard } from '../core/game.ts';
import type { Picture, Pictures } from '../core/looks/picture.ts';
import type { Preset } from '../core/ruleset.ts';
import { tally } from '../core/tally.ts';
import { capitalise, fold, unknown } from '../core/words.ts';
import { checkCount, checkTotal, type Selection } from './options.ts';

export const ART_CREDIT = 'Figures: Lorc, Delapouite and others, game-icons.net, CC BY 3.0 (recoloured)';

export interface Piece {
  /** An image's `url` is its place in `Job.images`. */
  readonly face: CardFace;
  /** The scene that is drawn where the image would be. */
  readonly scene?: string;
  /** `card`, `token`, or the kind of a table card. */
  readonly kind: string;
  /** In one set. */
  readonly copies: number;
}

export interface Job {
  readonly title: string;
  readonly ruleset: string;
  readonly pieces: readonly Piece[];
  readonly sets: number;
  /** Counting copies and sets. */
  readonly total: number;
  /** Data URLs, each held once however many cards show it. */
  readonly images: readonly string[];
}

function tablePiece(game: Game, { images }: Pictures, { id, kind, name, text, art }: TableCard): Piece {
  const hasImage = Object.hasOwn(images, art);
  const face: CardFace = {
    id,
    title: name,
    frame: game.ruleset,
    rarity: 'uncommon',
    tribe: '',
    picture: { kind: 'image', url: hasImage ? images[art] : '' },
    stats: [],
    text: `${capitalise(kind)}: ${text}`,
    keywords: [kind],
    flavor: '',
    layout: 'full',
  };
  return { face, scene: hasImage ? undefined : art, kind, copies: 1 };
}

/** By card. One that no mode deals, such as a prize, belongs to them all. */
function copiesInModes(game: Game, modes: readonly Mode[]): Map<number, number> {
  const [here, anywhere] = [modes, game.modes].map((some) => new Set(some.flatMap(({ ruleset }) => ruleset.pool)));
  return new Map(
    game.cards.flatMap(({ copies }, at) => (copies > 0 && (here.has(at) || !anywhere.has(at)) ? [[at, copies]] : [])),
  );
}

export function decksOf(modes: readonly Mode[]): Preset[] {
  return [...new Map(modes.flatMap(({ ruleset }) => ruleset.presets ?? []).map((deck) => [deck.name, deck])).values()];
}

function copiesInDeck(modes: readonly Mode[], name: string): Map<number, number> {
  const decks = decksOf(modes);
  if (decks.length === 0) throw new InputError('This game has no ready-made decks to print.');
  const deck = decks.find((one) => fold(one.name) === fold(name));
  const names = decks.map((one) => one.name);
  if (deck === undefined) throw new InputError(capitalise(unknown('deck', name, names)));
  return tally(deck.cards);
}

/** The deck's cards, then the tokens, then the table cards. Throws an `InputError` if there are none or too many. */
export function jobOf(game: Game, pictures: Pictures, { mode, deck, sets = 1, tokens = 2 }: Selection = {}): Job {
  checkCount('sets', sets, 1);
  checkCount('tokens', tokens, 0);
  const modes = mode === undefined ? game.modes : [modeOf(game, mode)];
  const copies = deck === undefined ? copiesInModes(game, modes) : copiesInDeck(modes, deck);
  const cards = game.cards.flatMap((card, at): Piece | [] => {
    const piece = copies.has(at) ? { kind: 'card', copies: copies.get(at) ?? 0 } : { kind: 'token', copies: tokens };
    return copies.has(at) || card.copies === 0 ? { ...piece, face: faceOf(game, pictures, at) } : [];
  });
  const wanted = [
    ...cards.filter(({ kind }) => kind === 'card'),
    ...cards.filter(({ kind }) => kind === 'token' && tokens > 0),
    ...(game.tableCards ?? [])
      .filter((card) => modes.some(({ id }) => card.modes.includes(id)))
      .map((card) => tablePiece(game, pictures, card)),
  ];
  const total = sets * wanted.reduce((sum, { copies }) => sum + copies, 0);
  checkTotal(total);

  const places = new Map<string, number>();
  const pieces = wanted.map((piece): Piece => {
    const { picture } = piece.face;
    if (picture.kind !== 'image' || piece.scene !== undefined) return piece;
    places.set(picture.url, places.get(picture.url) ?? places.size);
    const numbered: Picture = { kind: 'image', url: String(places.get(picture.url)) };
    return { ...piece, face: { ...piece.face, picture: numbered } };
  });
  return { title: game.title, ruleset: game.ruleset, pieces, sets, total, images: [...places.keys()] };
}

/** Every card to be cut out, in order. */
export function copiesOf({ pieces, sets }: Job): Piece[] {
  const set = pieces.flatMap((piece) => Array<Piece>(piece.copies).fill(piece));
  return Array.from({ length: sets }, () => set).flat();
}

/** The place in `Job.images` of the image that it shows, if any. */
export function imageOf({ face: { picture }, scene }: Piece): number | undefined {
  return picture.kind === 'image' && scene === undefined ? Number(picture.url) : undefined;
}

/** As `cardSvg`. Its image is still only a number: see `withImages`. */
export function pieceSvg({ face, scene }: Piece, scope: string): string {
  const card = cardSvg(face, scope);
  if (scene === undefined) return card;
  return card.replace(/<image (x=\S+ y=\S+ width=\S+ height=\S+) [^>]*>/, (_, box: string) =>
    sceneSvg(scene, face.id, `${scope}s`).replace('<svg ', `<svg ${box} `),
  );
}

/** Puts in each image's address. One that has none is left out. */
export function withImages(svg: string, urls: readonly (string | undefined)[]): string {
  return svg.replace(/(<image [^>]*href=")(\d+)("[^>]*>)/g, (_, before: string, at: string, after: string) => {
    const url = urls[Number(at)];
    return url === undefined ? '' : before + escapeXml(url) + after;
  });
}
