import './tutorials.css';
import type { ReactNode } from 'react';
import { declineTutorials, hasFinished, isInvited } from '../../profile/tutorials.ts';
import type { Tutorial } from '../../tutorial/tutorial.ts';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { updateProfile, useProfile } from '../profile/store.ts';
import { gameLink } from '../router.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Screen } from '../ui/Screen.tsx';

export function tutorialLink(game: string, { id }: Tutorial): string {
  return gameLink(game, 'tutorial', new URLSearchParams({ id }));
}

/** For a game's menu, until the player has finished one of its tutorials or declined. */
export function TutorialInvitation({ open: { id, key, tutorials } }: { readonly open: OpenGame }): ReactNode {
  if (!isInvited(useProfile(), key) || tutorials.length === 0) return null;
  const decline = (): void => {
    document.querySelector<HTMLElement>('nav a')?.focus();
    void updateProfile((profile) => declineTutorials(profile, key));
  };
  return (
    <section className="panel tutorial-invitation" aria-label="Invitation">
      <p>
        <strong>New to this game?</strong> Learn it in a few minutes, one step at a time.
      </p>
      <div className="actions">
        <LinkButton kind="primary" href={tutorialLink(id, tutorials[0])}>
          Teach me
        </LinkButton>
        <Button onClick={decline}>No, thanks</Button>
      </div>
    </section>
  );
}

export function TutorialsScreen({ open: { id, key, game, tutorials } }: { readonly open: OpenGame }): ReactNode {
  const profile = useProfile();
  const due = tutorials.find((tutorial) => !hasFinished(profile, key, tutorial.id));
  const lead =
    tutorials.length === 0
      ? 'This game has no tutorial, but you can read how to play.'
      : 'A practice match, one step at a time. It does not count in your statistics.';
  return (
    <Screen title="Tutorial" lead={lead} back={gameLink(id)} scene={sceneOf(game.ruleset)}>
      <ul className="tutorials">
        {tutorials.map((tutorial) => {
          const done = hasFinished(profile, key, tutorial.id);
          const start = done ? 'Start again' : 'Start';
          return (
            <li key={tutorial.id} className="panel">
              <h2>{tutorial.title}</h2>
              <p>{tutorial.summary}</p>
              {done && (
                <p className="tutorial-done">
                  <Icon name="check" /> Finished
                </p>
              )}
              <LinkButton
                kind={tutorial === due ? 'primary' : 'plain'}
                icon="play"
                href={tutorialLink(id, tutorial)}
                aria-label={`${start}: ${tutorial.title}`}
              >
                {start}
              </LinkButton>
            </li>
          );
        })}
      </ul>
      <LinkButton href={gameLink(id, 'rules')}>How to play</LinkButton>
    </Screen>
  );
}
