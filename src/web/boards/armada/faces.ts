/** How the cards that a view names are drawn, those of a loadout among them. */

import { type CardFace, type FlagshipLook, faceOfCard } from '../../../art/face.ts';
import { type Craft, readCraft } from '../../../core/looks/craft.ts';
import type { Picture } from '../../../core/looks/picture.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { ArmadaCard } from '../../../rulesets/armada/card.ts';
import type { Cells } from '../../../rulesets/armada/fleet/types.ts';
import { type ArmadaView, cardAt, type FlagshipView, type PieceView } from '../../../rulesets/armada/view.ts';
import type { GameProps } from '../board.ts';
import { statsById } from '../table/spots.ts';

/** All that it takes to draw any card of a duel. */
export interface Art extends GameProps {
  readonly view: Pick<ArmadaView, 'extras'>;
}

/** A card that is no version of another has a craft drawn from its own words. */
function pictureOf({ pictures }: GameProps, { base, art, name, kind, look }: ArmadaCard): Picture {
  if (base !== null) return pictures.cards[base];
  const reading = readCraft(art, name) ?? readCraft(kind === 'structure' ? 'station:' : 'ship:', name);
  return { kind: 'craft', craft: reading?.craft as Craft, colors: look.colors };
}

function paintOf({ tint = '', flip = '', medals = '' }: Cells = {}): FlagshipLook {
  const worn = [...medals.matchAll(/([^|\s][^|]*) (\d)/g)].map(([, id, rank]) => ({ id, rank: Number(rank) }));
  return { tint: tint === '' ? undefined : Number(tint), flip: flip !== '', state: 'play', medals: worn };
}

/** As printed, or with the numbers of one piece. */
export function faceAt(art: Art, index: CardIndex, piece?: PieceView): CardFace {
  const { game, view } = art;
  const card = cardAt(game, view, index);
  const current = piece && statsById(game, piece.stats);
  return {
    ...faceOfCard(game, card, pictureOf(art, card), current),
    look: { ...card.look, price: piece?.price ?? card.look.price },
    flagship: card.kind === 'flagship' ? paintOf(view.extras.find((extra) => extra.index === index)?.cells) : undefined,
    mercenary: card.mercenary,
    assemble: piece?.assemble,
  };
}

export const pieceFace = (art: Art, piece: PieceView): CardFace => faceAt(art, piece.card, piece);

/** In the look of its state. */
export function flagshipFace(art: Art, { card, state, assemble }: FlagshipView): CardFace {
  const face = faceAt(art, card);
  return { ...face, assemble, flagship: face.flagship && { ...face.flagship, state } };
}
