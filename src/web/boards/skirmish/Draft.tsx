import type { ReactNode } from 'react';
import { faceOf } from '../../../art/face.ts';
import type { CardIndex, Move } from '../../../core/ruleset.ts';
import type { DraftView } from '../../../rulesets/skirmish/view.ts';
import { isSpectator } from '../seating.ts';
import { Picks } from '../table/Picks.tsx';
import { copiesIn } from '../table/spots.ts';
import { movesOfKind } from './offers.ts';
import type { SkirmishProps } from './spots.ts';

interface CardPicksProps {
  readonly table: SkirmishProps;
  /** In the order of the `choose` moves. A player has no card. */
  readonly options: readonly { readonly card?: CardIndex; readonly caption?: string }[];
  onPick(move: Move): void;
}

export function CardPicks({ table: { game, pictures, moves }, options, onPick }: CardPicksProps): ReactNode {
  const choices = movesOfKind(moves, 'choose');
  const picks = options.map(({ card, caption }, at) => ({
    face: card === undefined ? undefined : faceOf(game, pictures, card),
    caption,
    move: choices.find(({ option }) => option === at)?.move,
  }));
  return <Picks options={picks} onPick={onPick} />;
}

/** Before the match, in a game whose decks are drafted. */
export function Draft({ table, draft }: { readonly table: SkirmishProps; readonly draft: DraftView }): ReactNode {
  const { offer, picked, size } = draft;
  const deck = copiesIn(picked);
  if (isSpectator(table)) {
    return (
      <section className="draft" aria-label="Draft">
        {table.controls}
        <div className="draft-talk plate">
          <h2>The players are building their decks</h2>
          {table.guide ?? <p role="status">Their picks are secret. The match begins when both have finished.</p>}
        </div>
      </section>
    );
  }
  return (
    <section className="draft" aria-label="Draft">
      {table.controls}
      <div className="draft-talk plate">
        <h2>Build your deck</h2>
        {table.guide ?? (
          <p role="status">
            {picked.length < size
              ? `Pick card ${picked.length + 1} of ${size}`
              : `${table.names[1 - table.seat]} is still picking…`}
          </p>
        )}
      </div>
      <CardPicks table={table} options={offer.map((card) => ({ card }))} onPick={table.onMove} />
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
