import type { CSSProperties, ReactNode } from 'react';
import { paletteOf, tone } from '../../../../art/palette.ts';
import type { PieceView } from '../../../../rulesets/pantheon/view.ts';
import { Card, describeFace } from '../../../ui/Card.tsx';
import type { RulesProps } from '../../board.ts';
import { Piece, type PieceControls } from '../../table/pieces/Piece.tsx';
import { Token } from '../../table/pieces/Token.tsx';
import { fitted } from '../../table/spots.ts';
import { isSpell, type MergeHint, type Place, pieceFace, pieceTraits, type RowName, rulesOf } from '../spots.ts';

const FRAME_LIGHTNESS = 68;

export interface Entry extends Place {
  readonly hint?: MergeHint;
  /** The numbers against which its own count as raised or lowered, if not the printed ones. */
  readonly usual?: readonly number[];
  readonly fallen?: boolean;
  /** Its part in what is happening, or in a drag. */
  readonly role?: 'actor' | 'subject' | 'dragged' | 'displaced';
}

/** For a screen reader. */
export function describePiece(art: RulesProps, piece: PieceView): string {
  const face = pieceFace(art, piece);
  const parts = [
    describeFace(face).replace(/\.$/, ''),
    face.look?.family,
    ...pieceTraits(art, piece).map(({ word }) => word),
  ];
  return parts.filter(Boolean).join('. ');
}

/** A card as a small piece, framed in its mythology's colour. */
export function Figure({
  art,
  piece,
  usual,
  children,
}: { readonly art: RulesProps; readonly children?: ReactNode } & Pick<Entry, 'piece' | 'usual'>): ReactNode {
  const { game, pictures } = art;
  const card = rulesOf(art).content.catalogue.cards[piece.card];
  const { kind, colors = [] } = game.cards[piece.card].look ?? {};
  const numbers = usual ?? card.numbers.map((number) => (piece.merged ? 2 * number : number));
  const style = { '--tribe': colors.length > 0 ? tone(paletteOf(colors[0]), FRAME_LIGHTNESS) : undefined };
  return (
    <span className="figure" data-kind={isSpell(art, piece) ? 'spell' : kind} style={style as CSSProperties}>
      <Token
        game={game}
        pictures={pictures}
        unit={piece}
        printed={{ ...card, numbers }}
        traits={pieceTraits(art, piece)}
      />
      {children}
    </span>
  );
}

export function Strength({ pieces }: { readonly pieces: readonly PieceView[] }): ReactNode {
  const [attack, defense] = [0, 1].map((stat) => pieces.reduce((sum, { stats }) => sum + Math.max(0, stats[stat]), 0));
  return (
    <span className="strength">
      Total {attack}/{defense}
    </span>
  );
}

interface RowProps {
  readonly art: RulesProps;
  readonly name: RowName;
  /** The list's name, for a screen reader. */
  readonly label: string;
  readonly heading: ReactNode;
  /** Beside the heading. */
  readonly aside?: ReactNode;
  readonly entries: readonly Entry[];
  readonly controls: PieceControls;
  readonly draggable?: boolean;
  /** A list item after the cards. */
  readonly last?: ReactNode;
  /** Shown over the row: why it is empty, or what a drop there would do. */
  readonly notice?: ReactNode;
  readonly children?: ReactNode;
}

/** One row of cards under its heading, as large as their number allows. */
export function Row({
  art,
  name,
  label,
  heading,
  aside,
  entries,
  controls,
  draggable,
  last,
  notice,
  children,
}: RowProps): ReactNode {
  const count = entries.length + (last ? 1 : 0);
  return (
    <div
      className={`rank ${name === 'enemy' ? 'them' : 'you'}`}
      data-row={name}
      style={{ '--count': count } as CSSProperties}
    >
      <div className="rank-head">
        <h2>{heading}</h2>
        {aside}
      </div>
      <div
        className="rank-cards fitted"
        data-crowded={count > 4}
        style={{ ...fitted(count), '--gap': 'clamp(4px, 2.4cqw - 5px, 14px)' } as CSSProperties}
      >
        <ul aria-label={label} data-draggable={draggable}>
          {entries.map(({ spot, piece, hint, usual, fallen, role }, at) => (
            <li
              key={spot}
              data-spot={spot}
              data-fallen={fallen}
              data-role={role}
              inert={fallen}
              style={{ '--at': at + 1 } as CSSProperties}
            >
              <Piece
                spot={spot}
                className="monster"
                label={[describePiece(art, piece), hint?.long].filter(Boolean).join('. ')}
                controls={controls}
              >
                <Figure art={art} piece={piece} usual={usual ?? (name === 'enemy' ? piece.stats : undefined)}>
                  {name === 'shop' && <Card face={{ ...pieceFace(art, piece), flavor: '' }} />}
                  <span className="caption">{art.game.cards[piece.card].title}</span>
                  {hint && (
                    <span className="pairing" data-completes={hint.completes}>
                      {hint.short}
                    </span>
                  )}
                </Figure>
              </Piece>
            </li>
          ))}
          {last}
        </ul>
        {notice}
      </div>
      {children}
    </div>
  );
}
