/** Where things are on Pantheon's table, and how its cards look there. */
import type { UnitPointer } from '../../../abilities/perspective/view.ts';
import type { CardFace } from '../../../art/face.ts';
import type { Mode } from '../../../core/game.ts';
import type { Frame } from '../../../match/match.ts';
import type { Pantheon } from '../../../rulesets/pantheon/pantheon.ts';
import { COPIES_TO_MERGE } from '../../../rulesets/pantheon/play/merging.ts';
import type { PantheonEvent, PantheonView, PieceView, StopView } from '../../../rulesets/pantheon/view.ts';
import { sayMerged } from '../../../rulesets/pantheon/words.ts';
import type { BoardProps, GameProps } from '../board.ts';
import { type Trait, traitsOn } from '../table/pieces/traits.tsx';
import { heldSpot, monsterSpot, type Spot, unitFace } from '../table/spots.ts';

export type RunFrame = Frame<PantheonView, PantheonEvent>;
export type RunProps = BoardProps<PantheonView, PantheonEvent>;

export const rulesOf = ({ mode }: { readonly mode: Mode }): Pantheon => mode.ruleset as Pantheon;

export const ROWS = ['enemy', 'army', 'hand', 'shop'] as const;
export type RowName = (typeof ROWS)[number];

/** A card on the table. */
export interface Place {
  readonly row: RowName;
  readonly index: number;
  readonly piece: PieceView;
  readonly spot: Spot;
}

/** The empty place at the end of the army. */
export const VACANCY: Spot = 'vacancy';

export const wareSpot = (index: number): Spot => `ware-${index}`;

/** Outside a fight, an enemy's serial changes as the army does. */
export function placesIn(view: PantheonView, row: RowName): Place[] {
  return view[row].map((piece, index) => {
    const standing = row === 'enemy' && view.phase !== 'fight' ? `foe-${index}` : monsterSpot(piece.serial);
    return { row, index, piece, spot: row === 'shop' ? wareSpot(index) : row === 'hand' ? heldSpot(index) : standing };
  });
}

export function placeAt(view: PantheonView, spot: Spot | undefined): Place | undefined {
  return ROWS.flatMap((row) => placesIn(view, row)).find((place) => place.spot === spot);
}

/** Undefined for one that is not on the table. */
export function placePointedAt(view: PantheonView, { zone, index }: UnitPointer): Place | undefined {
  const row = zone === 'board' ? 'army' : zone === 'hand' || zone === 'shop' ? zone : undefined;
  return row && placesIn(view, row)[index ?? -1];
}

export function isSpell(table: { readonly mode: Mode }, { card }: Pick<PieceView, 'card'>): boolean {
  return rulesOf(table).content.catalogue.cards[card].type === 'spell';
}

export function pieceFace(art: GameProps, piece: PieceView): CardFace {
  const face = unitFace(art, piece);
  return piece.merged && face.look ? { ...face, look: { ...face.look, merged: true } } : face;
}

export function pieceTraits(table: { readonly mode: Mode }, piece: PieceView): Trait[] {
  const card = rulesOf(table).content.catalogue.cards[piece.card];
  return [...(piece.merged ? [{ word: 'merged', summary: sayMerged(card) }] : []), ...traitsOn(piece)];
}

export interface MergeHint {
  readonly short: string;
  readonly long: string;
  /** Whether one more copy makes the merge. */
  readonly completes: boolean;
}

/** How near a card is to a merge, if there is another copy. `owned` is false for one that is for sale or on offer. */
export function mergeHint(
  table: RunProps,
  piece: Pick<PieceView, 'card' | 'merged'>,
  owned: boolean,
): MergeHint | undefined {
  const { army, hand } = table.view;
  if (piece.merged || isSpell(table, piece) || table.game.cards[piece.card].copies === 0) return undefined;
  const held = [...army, ...hand].filter(({ card, merged }) => card === piece.card && !merged).length;
  if (held < (owned ? 2 : 1)) return undefined;
  const completes = !owned && held === COPIES_TO_MERGE - 1;
  if (completes) return { short: 'Merge!', long: `You have ${held}: this one merges them.`, completes };
  return {
    short: owned ? `${held} of ${COPIES_TO_MERGE}` : 'Pair',
    long: `You have ${held}, and ${COPIES_TO_MERGE} merge.`,
    completes,
  };
}

/** The stop that the run has reached. */
export const presentStop = ({ route, path }: PantheonView): StopView => route[path.length - 1][path[path.length - 1]];

/** The frame that is having its time on screen, if one is. */
export function frameOnShow({ frames, view }: RunProps): RunFrame | undefined {
  const last = frames.at(-1);
  return last?.view === view ? last : undefined;
}
