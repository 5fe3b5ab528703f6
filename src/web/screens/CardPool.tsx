import './deck.css';
import { type ReactNode, useState } from 'react';
import { faceOf } from '../../art/face.ts';
import { makeRng, shuffle } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { counted, fold } from '../../core/words.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import type { OpenGame } from '../open-game.ts';
import { moveFocusByArrows } from '../ui/arrow-keys.ts';
import { Card, describeFace } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { ITEMS_ON_A_PAGE, usePages } from '../ui/use-pages.tsx';
import type { Plan } from './plan.ts';

export function progressOf({ mode, deck }: Plan): string {
  const missing = mode.ruleset.deckSize - deck.length;
  if (missing === 0) return 'Your deck is ready.';
  if (missing < 0) return `${counted(-missing, 'card')} too many.`;
  return `Choose ${counted(missing, deck.length === 0 ? 'card' : 'more card')}.`;
}

/** Fills the gaps in a deck at random, or starts afresh when there are none. */
export function pickedFor({ mode, deck }: Plan): CardIndex[] {
  const { pool, deckSize } = mode.ruleset;
  const kept = deck.length < deckSize ? deck : [];
  const others = pool.filter((card) => !kept.includes(card));
  return [...kept, ...shuffle(makeRng(unpredictableSeed()), others)].slice(0, deckSize);
}

interface CardPoolProps {
  readonly open: OpenGame;
  readonly plan: Plan;
  /** Tools to go beside the search. */
  readonly children?: ReactNode;
  choose(deck: readonly CardIndex[]): void;
}

/** A mode's cards, each of which a press adds to the deck or takes out. */
export function CardPool({
  open: { game, pictures },
  plan: { mode, deck },
  children,
  choose,
}: CardPoolProps): ReactNode {
  const { pool } = mode.ruleset;
  const [{ search, onlyChosen }, setFilter] = useState({ search: '', onlyChosen: false });
  const sought = fold(search);
  const among = onlyChosen ? deck : pool;
  const found = sought === '' ? among : among.filter((card) => fold(game.cards[card].title).includes(sought));
  const { shown, pager } = usePages(found, 'cards', `${onlyChosen} ${sought}`);
  return (
    <>
      <div className="deck-tools">
        {children}
        {pool.length > ITEMS_ON_A_PAGE && (
          <search className="panel deck-filter">
            <label>
              Find a card
              <input
                type="search"
                value={search}
                onChange={({ target }) => setFilter({ search: target.value, onlyChosen })}
              />
            </label>
            <label>
              <input
                type="checkbox"
                checked={onlyChosen}
                onChange={({ target }) => setFilter({ search, onlyChosen: target.checked })}
              />
              Only my deck
            </label>
            <span role="status">{counted(found.length, 'card')}</span>
          </search>
        )}
      </div>
      <ul className="card-grid" aria-label="Cards" onKeyDown={moveFocusByArrows}>
        {shown.map((card) => {
          const face = faceOf(game, pictures, card);
          const chosen = deck.includes(card);
          return (
            <li key={card}>
              <button
                type="button"
                className="card-button"
                aria-label={describeFace(face)}
                aria-pressed={chosen}
                onClick={() => choose(chosen ? deck.filter((other) => other !== card) : [...deck, card])}
              >
                <Card face={face} unhurried />
                <span className="tick">
                  <Icon name="check" />
                </span>
              </button>
              {face.text !== '' && (
                <p className="card-rules" aria-hidden="true">
                  {face.text}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {pager}
    </>
  );
}
