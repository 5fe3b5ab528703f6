import { type CardFace, faceOf } from '../../../art/face.ts';
import { type Card, idFromName } from '../../../core/cards.ts';
import type { GameContent } from '../../../core/game.ts';
import type { Picture } from '../../../core/looks/picture.ts';
import type { Problem } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { dataUrl, type IconSet, mediaType, picturesOf } from '../../../sheets/pictures.ts';
import { folderOf } from './check.ts';
import type { GoodGame } from './checker.ts';
import { type Content, layoutOf, type OtherFiles, rulesetOf, sheetOf, textAt } from './content.ts';
import { draftAround } from './excerpt.ts';
import { holdsCards, type RowPlace } from './rows.ts';

export interface Preview {
  readonly card: Card;
  readonly face: CardFace;
  /** The whole game's figure once it is checked. Until then, in a long game, an estimate from a sample. */
  readonly score: number;
  readonly abilities: GameContent['abilities'];
  /** Those of the card's row and its abilities' rows are among them. */
  readonly problems: readonly Problem[];
}

const urls = new WeakMap<Uint8Array, string>();

/** The data URL of the image that an `art` cell names, if the project has it. */
export function imageUrl(files: OtherFiles, art: string): string | undefined {
  const path = mediaType(art) && (files.has(art) ? art : folderOf([...files.keys()]).find(art));
  const bytes = path ? files.get(path) : undefined;
  if (!path || bytes === undefined) return undefined;
  const url = urls.get(bytes) ?? dataUrl({ path, bytes });
  urls.set(bytes, url);
  return url;
}

function pictureOf(card: Card, files: OtherFiles, icons: IconSet): Picture {
  const url = imageUrl(files, card.art);
  if (url !== undefined) return { kind: 'image', url };
  return picturesOf([card], new Map(), icons).cards[0];
}

/** The card that a row makes, whatever is wrong elsewhere. `good` lends what only the whole game can say. */
export function previewOf(
  { source, files }: Content,
  { sheet: name, at }: RowPlace,
  icons: IconSet,
  good?: GoodGame,
): Preview | undefined {
  const [sheet, ruleset] = [sheetOf(source, name), rulesetOf(source)];
  const row = sheet?.rows[at];
  if (sheet === undefined || row === undefined || ruleset === undefined || !holdsCards(source, name)) return undefined;
  const { content, problems } = draftAround(source, row);
  const layout = layoutOf(source, sheet);
  // Cards may come from several sheets, so a row's number does not tell which is meant.
  const id = fold(textAt(layout, row, 'id')) || idFromName(textAt(layout, row, 'name'));
  const typed = textAt(layout, row, 'name') || textAt(layout, row, 'id');
  const isMeant = (card: Card): boolean =>
    card.name === typed && (name === 'cards' ? card.row === at + 1 : card.id === id);
  const index = content?.cards.findIndex(isMeant) ?? -1;
  if (content === undefined || index < 0) return undefined;
  const card = content.cards[index];
  const fact = good?.facts.cards.find(({ row, id }) => row === card.row && id === card.id);
  const picture = pictureOf(card, files, icons);
  const game = { ...content, title: '', description: '', shareId: '', ruleset: ruleset.id, source };
  const face = faceOf(game, { cards: content.cards.map(() => picture), images: {} }, index);
  const stats = face.stats.map((stat) => ({ ...stat, max: Math.max(stat.max, good?.facts.maxima.get(stat.id) ?? 0) }));
  const score = good?.source === source && fact !== undefined ? fact.score : card.score;
  return { card, face: { ...face, stats }, score, abilities: content.abilities, problems };
}
