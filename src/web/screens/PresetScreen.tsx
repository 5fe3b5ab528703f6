import type { ReactNode } from 'react';
import { faceOf } from '../../art/face.ts';
import { counted, series } from '../../core/words.ts';
import { sceneOf } from '../boards/registry.ts';
import { go } from '../router.ts';
import { Fan } from '../ui/Card.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Choices } from './Choices.tsx';
import type { GameScreenProps } from './GameScreens.tsx';
import { linkToModes, planLink, readPlan } from './plan.ts';

const CARDS_SHOWN = 3;

/** The game's ready-made decks, each shown by its strongest cards. */
export function PresetScreen({ open, query }: GameScreenProps): ReactNode {
  const { game, pictures } = open;
  const plan = readPlan(game, query);
  const choices = (plan.mode.ruleset.presets ?? []).map(({ name, cards }, preset) => {
    const best = [...new Set(cards)].sort((a, b) => game.cards[b].score - game.cards[a].score).slice(0, CARDS_SHOWN);
    const faces = best.map((card) => faceOf(game, pictures, card));
    return {
      name,
      summary: `${counted(cards.length, 'card')}, with ${series(faces.map(({ title }) => title))}.`,
      art: <Fan faces={faces} />,
      choose: () => go(planLink(open, 'opponent', { ...plan, preset })),
    };
  });
  const lead = 'Your opponent gets one of these at random.';
  return (
    <Screen title="Choose a deck" lead={lead} back={linkToModes(open)} scene={sceneOf(game.ruleset)}>
      <Choices choices={choices} />
    </Screen>
  );
}
