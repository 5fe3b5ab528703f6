import type { CSSProperties, ReactNode } from 'react';
import type { CardFace } from '../../../../art/face.ts';
import { cardAt, type PieceView } from '../../../../rulesets/armada/view.ts';
import { Piece } from '../../table/pieces/Piece.tsx';
import { Gem, isWatchful } from '../../table/pieces/Token.tsx';
import { Badge } from '../../table/pieces/traits.tsx';
import { monsterSpot } from '../../table/spots.ts';
import { pieceFace } from '../faces.ts';
import { rulesIn } from '../spots.ts';
import { traitsOf } from '../traits.ts';
import type { Hands } from '../use-controls.ts';
import { Hull } from './Sprites.tsx';

/** A card in words, for a screen reader. Its price is left out once it has been paid. */
export function describeCard({ title, look, stats, text }: CardFace, priced: boolean): string {
  const numbers = stats.filter(({ id }) => id !== 'cost').map(({ name, value }) => `${name} ${value}`);
  const pips = look?.price?.map(({ color, amount }) => `${amount} ${color === 'any' ? 'of any colour' : color}`) ?? [];
  const price = priced && `Costs ${pips.join(' and ') || 'nothing'}`;
  return [`${title}, ${look?.kind}`, numbers.join(', '), price, text.replace(/\.$/, '')].filter(Boolean).join('. ');
}

interface CraftProps extends Hands {
  readonly piece: PieceView;
  readonly facing?: 'up' | 'down';
  /** Said before the card itself. */
  readonly place?: string;
}

/** A ship, a structure or the environment, in play. */
export function Craft({ table, controls, piece, facing, place }: CraftProps): ReactNode {
  const { game, view } = table;
  const card = cardAt(game, view, piece.card);
  const face = pieceFace(table, piece);
  const traits = traitsOf(table, piece);
  const { damage, stats } = piece;
  const state = traits.map(({ word, amount }) => (amount === undefined ? word : `${word} ${amount}`));
  const label = [place, describeCard(face, false), damage > 0 && `${damage} damage taken`, ...state].filter(Boolean);
  const bubble = piece.shield > 0 ? ' bubble' : '';
  return (
    <Piece spot={monsterSpot(piece.serial)} className="vessel" label={label.join('. ')} controls={controls}>
      <span className="craft" data-kind={card.kind} data-traits={traits.map(({ word }) => word).join(' ') + bubble}>
        <span className="craft-bay">
          <Hull face={face} facing={facing} />
          <span className="craft-name">{card.title}</span>
        </span>
        <span className="craft-marks">
          {traits.map(({ word, amount }) => (
            <span key={word} data-counted={amount !== undefined}>
              <Badge word={word} />
              {amount}
            </span>
          ))}
          {card.look.kind === 'ship' && isWatchful(piece, rulesIn(table).catalogue.cards[piece.card].bindings) && (
            <Badge word="ability" />
          )}
        </span>
        {card.look.kind === 'ship' && (
          <span className="craft-numbers" style={{ '--left': stats[1] / (stats[1] + damage || 1) } as CSSProperties}>
            <Gem id="attack" value={stats[0]} change={stats[0] - card.stats.attack} />
            <Gem
              id="defense"
              value={Math.max(0, stats[1])}
              change={Math.max(0, stats[1] - card.stats.defense)}
              hurt={damage > 0}
            />
          </span>
        )}
      </span>
    </Piece>
  );
}
