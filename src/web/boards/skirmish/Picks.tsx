import { type ReactNode, useEffect, useRef } from 'react';
import type { UnitPointer } from '../../../abilities/table-view.ts';
import { faceOf } from '../../../art/face.ts';
import { address } from '../../../core/address.ts';
import type { CardIndex, Move, Seat } from '../../../core/ruleset.ts';
import { capitalise } from '../../../core/words.ts';
import type { DraftView } from '../../../rulesets/skirmish/view.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Card, describeFace } from '../../ui/Card.tsx';
import { movesOfKind } from './offers.ts';
import { copiesIn, type SkirmishProps } from './spots.ts';
import { Glossary, termsIn } from './traits.tsx';

const PLACES = { board: 'side', hand: 'hand', deck: 'deck', discard: 'discard pile', shop: 'shop', aside: 'side' };

export function whereIs({ zone, seat }: UnitPointer, viewer: Seat): string {
  const { name, whose } = address(seat, viewer);
  if (zone === 'gone') return '';
  return capitalise(zone === 'player' ? name : `from ${whose} ${PLACES[zone]}`);
}

interface PicksProps {
  readonly table: SkirmishProps;
  /** In the order of the `choose` moves. A player has no card. */
  readonly options: readonly { readonly card?: CardIndex; readonly caption?: string }[];
  onPick(move: Move): void;
}

/** Cards to choose among, each with all that is needed to judge it. */
export function Picks({ table: { game, pictures, moves }, options, onPick }: PicksProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const choices = movesOfKind(moves, 'choose');
  return (
    <ul ref={list} className="picks" aria-label="Cards on offer" onKeyDown={moveFocusByArrows}>
      {[...options.entries()].map(([at, { card, caption }]) => {
        const face = card === undefined ? undefined : faceOf(game, pictures, card);
        const move = choices.find(({ option }) => option === at)?.move;
        return (
          <li key={at}>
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
                {face && <Glossary traits={termsIn(face)} />}
                {caption && <em>{caption}</em>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Before the match, in a game whose decks are drafted. */
export function Draft({ table, draft }: { readonly table: SkirmishProps; readonly draft: DraftView }): ReactNode {
  const { offer, picked, size } = draft;
  const deck = copiesIn(picked);
  return (
    <section className="draft" aria-label="Draft">
      {table.controls}
      <div className="draft-talk plate">
        <h2>Build your deck</h2>
        {table.guide ?? (
          <p role="status">
            {picked.length < size ? `Pick card ${picked.length + 1} of ${size}` : 'Your opponent is still picking…'}
          </p>
        )}
      </div>
      <Picks table={table} options={offer.map((card) => ({ card }))} onPick={table.onMove} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it. */}
      <ul className="drafted plate" aria-label="Your deck so far" tabIndex={0}>
        <li>{picked.length === 0 ? 'The cards you pick are listed here.' : 'Your deck:'}</li>
        {deck.map(([card, length]) => (
          <li key={card}>
            {table.game.cards[card].title}
            {length > 1 && ` ×${length}`}
          </li>
        ))}
      </ul>
    </section>
  );
}
