import './reading.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { UnitPointer } from '../../../abilities/perspective/view.ts';
import type { CardFace } from '../../../art/face.ts';
import { address } from '../../../core/address.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import { Glossary, termsIn } from './pieces/traits.tsx';

const PLACES = { board: 'side', hand: 'hand', deck: 'deck', discard: 'discard pile', shop: 'shop', aside: 'side' };

export function whereIs({ zone, seat }: UnitPointer, viewer: Seat): string {
  const { name, whose } = address(seat, viewer);
  if (zone === 'gone') return '';
  return capitalise(zone === 'player' ? name : `from ${whose} ${PLACES[zone]}`);
}

interface PicksProps {
  /** A player has no face. Without a move, an option cannot be pressed now. */
  readonly options: readonly { readonly face?: CardFace; readonly caption?: string; readonly move?: Move }[];
  /** Explains a card's words. */
  readonly glossary?: typeof termsIn;
  onPick(move: Move): void;
}

/** Cards to choose among, each with all that is needed to judge it. */
export function Picks({ options, glossary = termsIn, onPick }: PicksProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <ul ref={list} className="picks" aria-label="Cards on offer" onKeyDown={moveFocusByArrows}>
      {[...options.entries()].map(([at, { face, caption, move }]) => (
        <li key={at} data-offered={move !== undefined}>
          <button
            type="button"
            className="plaque pick"
            aria-label={[face && describeFace(face), caption].filter(Boolean).join(' ')}
            onClick={({ detail }) => move !== undefined && detail !== 2 && onPick(move)}
          >
            {face && <Card face={face} />}
            <span className="pick-words">
              {face && <strong className="repeated">{face.title}</strong>}
              {face?.text && <span className="repeated">{face.text}</span>}
              {face && <Glossary traits={glossary(face)} />}
              {caption && <em>{caption}</em>}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
