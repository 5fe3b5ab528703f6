import { type ReactNode, useEffect, useState } from 'react';
import { BOT_NAMES, type BotName } from '../../bots/bots.ts';
import { capitalise } from '../../core/words.ts';
import { sceneOf } from '../boards/registry.ts';
import { beginMatch } from '../match/begin.ts';
import { loadMatch } from '../profile/matches.ts';
import { gameLink, go, goInstead } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { Choices } from './Choices.tsx';
import type { GameScreenProps } from './GameScreens.tsx';
import { deckScreenOf, isComplete, linkToModes, planLink, readPlan } from './plan.ts';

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
  const { id, game } = open;
  const plan = readPlan(game, query);
  const deckScreen = deckScreenOf(plan.mode);
  const back = deckScreen === undefined ? linkToModes(open) : planLink(open, deckScreen, plan);
  const ready = isComplete(plan);
  const [unconfirmed, setUnconfirmed] = useState<BotName>();
  const { attempt, refusal } = useAttempt('The match could not start');
  useEffect(() => {
    if (!ready) goInstead(back);
  }, [ready, back]);

  function begin(bot: BotName): void {
    setUnconfirmed(undefined);
    attempt(() => beginMatch(open, plan, bot).then(() => go(gameLink(id, 'match'))));
  }

  const choices = OPPONENTS.map((bot, at) => ({
    name: capitalise(bot),
    summary: PROFILES[bot].summary,
    art: (
      <>
        <Scene art={PROFILES[bot].scene} />
        <Stars count={at + 1} />
      </>
    ),
    choose: async () => ((await loadMatch(open))?.state === 'playing' ? setUnconfirmed(bot) : begin(bot)),
  }));
  return (
    <Screen
      title="Choose a difficulty"
      lead="You play against the computer. It never sees your hidden cards."
      back={back}
      scene={sceneOf(game.ruleset)}
    >
      <Choices choices={choices} />
      {refusal}
      {unconfirmed && (
        <Dialog
          title="Give up your other match?"
          dismiss="Keep it"
          onClose={() => setUnconfirmed(undefined)}
          actions={
            <Button kind="danger" onClick={() => begin(unconfirmed)}>
              Start a new match
            </Button>
          }
        >
          <p>
            You have a match in progress. Starting a new one counts it as a loss. To finish it, choose Continue on the
            menu.
          </p>
        </Dialog>
      )}
    </Screen>
  );
}
