import { type ReactNode, useEffect } from 'react';
import { BOT_NAMES } from '../../bots/bots.ts';
import { capitalise } from '../../core/words.ts';
import { PERSON } from '../../match/retrace.ts';
import { sceneOf } from '../boards/registry.ts';
import { beginMatch } from '../match/begin.ts';
import { goInstead } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Choices } from './Choices.tsx';
import type { GameScreenProps } from './GameScreens.tsx';
import { deckScreenOf, isComplete, linkToModes, planLink, readPlan } from './plan.ts';
import { useStarting } from './use-starting.tsx';

const OPPONENTS = BOT_NAMES.filter((name) => name !== 'random');

const PROFILES = {
  easy: { scene: 'meadow', summary: 'Plays without a plan. Start here if you are new.' },
  medium: { scene: 'desert', summary: 'Knows its cards, but misses chances.' },
  hard: { scene: 'storm', summary: 'Makes the strongest play it can see, every time.' },
  expert: { scene: 'volcano', summary: 'Remembers what you have played, and plans ahead.' },
};

function Stars({ count }: { readonly count: number }): ReactNode {
  return (
    <span className="stars">
      {OPPONENTS.slice(0, count).map((name) => (
        <Icon key={name} name="star" />
      ))}
    </span>
  );
}

export function OpponentScreen({ open, query }: GameScreenProps): ReactNode {
  const { game } = open;
  const plan = readPlan(game, query);
  const deckScreen = deckScreenOf(plan.mode);
  const back = deckScreen === undefined ? linkToModes(open) : planLink(open, deckScreen, plan);
  const ready = isComplete(plan);
  const { start, dialogs } = useStarting(open);
  useEffect(() => {
    if (!ready) goInstead(back);
  }, [ready, back]);

  const choices = OPPONENTS.map((bot, at) => ({
    name: capitalise(bot),
    summary: PROFILES[bot].summary,
    art: (
      <>
        <Scene art={PROFILES[bot].scene} />
        <Stars count={at + 1} />
      </>
    ),
    choose: () => start(() => beginMatch(open, plan, bot)),
  }));
  return (
    <Screen
      title="Choose a difficulty"
      lead="You play against the computer. It never sees your hidden cards."
      back={back}
      scene={sceneOf(game.ruleset)}
    >
      <Choices choices={choices} />
      {plan.mode.ruleset.seats > 1 && (
        <div className="panel with-friend">
          <Button icon="people" onClick={() => start(() => beginMatch(open, plan, PERSON))}>
            Two players, one device
          </Button>
          <p>Take turns with a friend{deckScreen && ', with the same deck each'}. It counts for no trophies.</p>
        </div>
      )}
      {dialogs}
    </Screen>
  );
}
