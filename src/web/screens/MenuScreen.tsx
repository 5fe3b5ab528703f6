import { type ReactNode, useMemo } from 'react';
import { matchNoun } from '../../core/game.ts';
import { entryOf } from '../../profile/profile.ts';
import { coverOf } from '../../server/cover.ts';
import { sceneOf } from '../boards/registry.ts';
import { HAS_SERVER, ONLY_GAME } from '../edition.ts';
import { WayBack } from '../online/WayBack.tsx';
import type { OpenGame } from '../open-game.ts';
import { useProfile } from '../profile/store.ts';
import { gameLink, HOME, hostLink, settingsLink, trophyLink } from '../router.ts';
import { InstallButton, NewVersion, OfflineStatus } from '../site/controls.tsx';
import { TutorialInvitation } from '../tutorial/Tutorials.tsx';
import { moveFocusByArrows } from '../ui/arrow-keys.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Fan } from '../ui/Card.tsx';
import { Screen } from '../ui/Screen.tsx';
import { playLink } from './plan.ts';

export function MenuScreen({ open }: { readonly open: OpenGame }): ReactNode {
  const { id, game, pictures } = open;
  const last = entryOf(useProfile().latest, open.key)?.state;
  const cover = useMemo(() => coverOf(game, pictures), [game, pictures]);
  return (
    <Screen title={game.title} lead={game.description} back={HOME} scene={sceneOf(game.ruleset)} className="menu">
      <NewVersion />
      <WayBack game={id} />
      <TutorialInvitation open={open} />
      <div className="menu-body">
        <Fan faces={cover} />
        <nav aria-label="Game menu" onKeyDown={moveFocusByArrows}>
          {last === 'playing' && (
            <LinkButton kind="primary" icon="play" href={gameLink(id, 'match')}>
              Continue
            </LinkButton>
          )}
          {last === 'playing' ? (
            <LinkButton href={playLink(open)}>{open.kit.startName ?? `New ${matchNoun(game)}`}</LinkButton>
          ) : (
            <LinkButton kind="primary" icon="play" href={playLink(open)}>
              Play
            </LinkButton>
          )}
          {HAS_SERVER && game.modes[0].ruleset.seats > 1 && (
            <LinkButton icon="people" href={hostLink(id)}>
              Play with a friend
            </LinkButton>
          )}
          <div className="menu-more">
            {open.tutorials.length > 0 && <LinkButton href={gameLink(id, 'tutorials')}>Tutorial</LinkButton>}
            <LinkButton href={gameLink(id, 'rules')}>How to play</LinkButton>
          </div>
          {(last === 'finished' || last === 'conceded') && (
            <LinkButton href={gameLink(id, 'match')}>Last result</LinkButton>
          )}
          <div className="menu-more">
            <LinkButton href={gameLink(id, 'gallery')}>Gallery</LinkButton>
            <LinkButton href={gameLink(id, 'history')}>History</LinkButton>
            <LinkButton href={trophyLink({ from: id })}>Trophies</LinkButton>
            <LinkButton href={settingsLink(id)}>Settings</LinkButton>
          </div>
        </nav>
      </div>
      {ONLY_GAME !== undefined && (
        <footer>
          <OfflineStatus />
          <InstallButton />
        </footer>
      )}
    </Screen>
  );
}
