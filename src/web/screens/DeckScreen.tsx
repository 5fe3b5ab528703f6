import './deck.css';
import { type ReactNode, useId } from 'react';
import type { CardIndex } from '../../core/ruleset.ts';
import { sceneOf } from '../boards/registry.ts';
import { SavedDecks } from '../profile/SavedDecks.tsx';
import { go, goInstead } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CardPool, pickedFor, progressOf } from './CardPool.tsx';
import type { GameScreenProps } from './GameScreens.tsx';
import { isComplete, linkToModes, planLink, readPlan } from './plan.ts';

export function DeckScreen({ open, query }: GameScreenProps): ReactNode {
  const { game } = open;
  const plan = readPlan(game, query);
  const { deck } = plan;
  const { deckSize } = plan.mode.ruleset;
  const status = useId();

  function choose(cards: readonly CardIndex[]): void {
    goInstead(planLink(open, 'deck', { ...plan, deck: cards }));
  }

  return (
    <Screen
      title="Choose your deck"
      lead="Press a card to add it. Press it again to take it out."
      back={linkToModes(open)}
      scene={sceneOf(game.ruleset)}
      className="deck"
    >
      <CardPool open={open} plan={plan} choose={choose}>
        <SavedDecks open={open} plan={plan} asked={query.getAll('card')} status={status} />
      </CardPool>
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
