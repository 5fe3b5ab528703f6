import './deck.css';
import { type ReactNode, useId, useState } from 'react';
import { faceOf } from '../../art/face.ts';
import { makeRng, shuffle } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { counted, fold } from '../../core/words.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import { sceneOf } from '../boards/registry.ts';
import { SavedDecks } from '../profile/SavedDecks.tsx';
import { go, goInstead } from '../router.ts';
import { moveFocusByArrows } from '../ui/arrow-keys.ts';
import { Button } from '../ui/Button.tsx';
import { Card, describeFace } from '../ui/Card.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { ITEMS_ON_A_PAGE, usePages } from '../ui/use-pages.tsx';
import type { GameScreenProps } from './GameScreens.tsx';
import { isComplete, linkToModes, type Plan, planLink, readPlan } from './plan.ts';

function progressOf({ mode, deck }: Plan): string {
  const missing = mode.ruleset.deckSize - deck.length;
  if (missing === 0) return 'Your deck is ready.';
  if (missing < 0) return `${counted(-missing, 'card')} too many.`;
  return `Choose ${counted(missing, deck.length === 0 ? 'card' : 'more card')}.`;
}

/** Fills the gaps in a deck at random, or starts afresh when there are none. */
function pickedFor({ mode, deck }: Plan): CardIndex[] {
  const { pool, deckSize } = mode.ruleset;
  const kept = deck.length < deckSize ? deck : [];
  const others = pool.filter((card) => !kept.includes(card));
  return [...kept, ...shuffle(makeRng(unpredictableSeed()), others)].slice(0, deckSize);
}

export function DeckScreen({ open, query }: GameScreenProps): ReactNode {
  const { game, pictures } = open;
  const plan = readPlan(game, query);
  const { deck } = plan;
  const { pool, deckSize } = plan.mode.ruleset;
  const [{ search, onlyChosen }, setFilter] = useState({ search: '', onlyChosen: false });
  const status = useId();

  function choose(cards: readonly CardIndex[]): void {
    goInstead(planLink(open, 'deck', { ...plan, deck: cards }));
  }

  const sought = fold(search);
  const among = onlyChosen ? deck : pool;
  const found = sought === '' ? among : among.filter((card) => fold(game.cards[card].title).includes(sought));
  const { shown, pager } = usePages(found, 'cards', `${onlyChosen} ${sought}`);
  return (
    <Screen
      title="Choose your deck"
      lead="Press a card to add it. Press it again to take it out."
      back={linkToModes(open)}
      scene={sceneOf(game.ruleset)}
      className="deck"
    >
      <div className="deck-tools">
        <SavedDecks open={open} plan={plan} asked={query.getAll('card')} status={status} />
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
      <div className="panel deck-bar" data-fit={Math.sign(deck.length - deckSize)}>
        <p id={status} role="status">
          <strong>
            {deck.length} of {deckSize}
          </strong>{' '}
          {progressOf(plan)}
        </p>
        <div className="actions">
          <Button onClick={() => choose(pickedFor(plan))}>Pick for me</Button>
          <Button
            kind="primary"
            blockedBy={isComplete(plan) ? undefined : status}
            onClick={() => go(planLink(open, 'opponent', plan))}
          >
            Next <Icon name="next" />
          </Button>
        </div>
      </div>
    </Screen>
  );
}
