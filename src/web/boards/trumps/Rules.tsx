import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import { type Step, Steps } from '../../rules/Steps.tsx';
import type { RulesProps } from '../board.ts';
import { trumpsOf } from './moment.ts';

const LABELS = {
  name: ['Name', 'Who or what the card is.'],
  stats: ['Stats', 'The leader calls one of these.'],
} as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const { pack, terms } = trumpsOf(game);
  const lower = game.stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const steps: Step[] = [
    [`You are each dealt ${counted(pack.each, 'card')},`, 'face down. You see only your top card.'],
    [
      'The leader calls a stat.',
      `A stat is a number on the card, such as ${game.stats[0].name}.`,
      'The longer its bar, the nearer it is to the best in the pack.',
    ],
    [
      'The higher number takes both cards, and the lead.',
      lower.length > 0 && `For ${series(lower)}, marked ↓, the lower number does.`,
      'On a tie, both cards go to the pot, and the next winner takes that too.',
    ],
    ['When your pile runs out,', 'the cards that you have won are shuffled to make a new one.'],
    ['Take every card to win,', `or hold the most after ${counted(terms.roundLimit, 'round')}.`],
  ];
  return (
    <>
      <Steps steps={steps} />
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={mode.ruleset.pool} labels={LABELS} />
      <p>With a keyboard, press 1 for the first stat, 2 for the second, and so on. Escape skips to your next call.</p>
    </>
  );
}
