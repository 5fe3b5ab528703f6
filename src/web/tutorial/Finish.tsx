import '../match/result.css';
import { type ReactNode, useEffect, useState } from 'react';
import { matchNoun } from '../../core/game.ts';
import { claimDeeds } from '../../profile/trophies/award.ts';
import { unlocksOf } from '../../profile/trophies/copies.ts';
import type { Award } from '../../profile/trophies/trophy.ts';
import { finishTutorial } from '../../profile/tutorials.ts';
import type { Tutorial } from '../../tutorial/tutorial.ts';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { updateProfile } from '../profile/store.ts';
import { gameLink } from '../router.ts';
import { linkAfterMode, planOf } from '../screens/plan.ts';
import { TrophiesEarned } from '../trophies/Earned.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Scene } from '../ui/Scene.tsx';
import { Title } from '../ui/Screen.tsx';
import { Emphasised } from './Coach.tsx';
import { tutorialLink } from './Tutorials.tsx';

/** Stores that the tutorial is done, and gives the trophies that this earns. */
async function complete({ key, trophies }: OpenGame, id: string): Promise<readonly Award[]> {
  let earned: readonly Award[] = [];
  await updateProfile((stored) => {
    const { profile, awards } = claimDeeds(finishTutorial(stored, key, id), trophies);
    earned = awards;
    return profile;
  });
  return earned;
}

export function Finish({ open, tutorial }: { readonly open: OpenGame; readonly tutorial: Tutorial }): ReactNode {
  const { id, game, tutorials, trophies } = open;
  const [awards, setAwards] = useState<readonly Award[]>([]);
  useEffect(() => {
    void complete(open, tutorial.id).then((earned) => setAwards((before) => [...before, ...earned]));
  }, [open, tutorial]);
  const next = tutorials[tutorials.findIndex((other) => other.id === tutorial.id) + 1];
  return (
    <main className="result" data-ending="won">
      <div className="backdrop dimmed">
        <Scene art={sceneOf(game.ruleset)} />
      </div>
      <div className="panel">
        <span className="medal">
          <Icon name="check" />
        </span>
        <Title>Tutorial complete!</Title>
        <p className="farewell">
          <Emphasised>{tutorial.finish}</Emphasised>
        </p>
        <TrophiesEarned origin={{ from: id }} unlocks={unlocksOf(awards, trophies)} />
        <div className="actions">
          <LinkButton
            kind="primary"
            icon="play"
            href={linkAfterMode(open, planOf(game, tutorial.mode ?? null, []).mode)}
          >
            Play a real {matchNoun(game)}
          </LinkButton>
          {next && <LinkButton href={tutorialLink(id, next)}>Next tutorial</LinkButton>}
          <LinkButton href={gameLink(id)}>Menu</LinkButton>
        </div>
      </div>
    </main>
  );
}
