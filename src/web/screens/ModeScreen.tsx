import type { ReactNode } from 'react';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink, go } from '../router.ts';
import { Scene } from '../ui/Scene.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Choices } from './Choices.tsx';
import { linkAfterMode } from './plan.ts';

const MODE_SCENES = ['ocean', 'sky', 'cavern', 'desert'];

export function ModeScreen({ open }: { readonly open: OpenGame }): ReactNode {
  const { id, game } = open;
  const choices = game.modes.map((mode, at) => ({
    name: mode.name,
    summary: mode.summary,
    art: <Scene art={MODE_SCENES[at % MODE_SCENES.length]} />,
    choose: () => go(linkAfterMode(open, mode)),
  }));
  return (
    <Screen title="Choose a mode" lead="What kind of match?" back={gameLink(id)} scene={sceneOf(game.ruleset)}>
      <Choices choices={choices} />
    </Screen>
  );
}
