import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import { LabelledCard } from '../../rules/LabelledCard.tsx';
import type { RulesProps } from '../board.ts';
import { trumpsOf } from './moment.ts';

const LABELS = {
  name: ['Name', 'Who or what the card is.'],
  stats: ['Stats', 'The leader calls one of these.'],
} as const;

export function Rules({ game, pictures, mode }: RulesProps): ReactNode {
  const { pack, terms } = trumpsOf(game);
  const lower = game.stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  return (
    <>
      <ol className="steps">
        <li>
          <strong>You are each dealt {counted(pack.each, 'card')},</strong> face down. You see only your top card.
        </li>
        <li>
          <strong>The leader calls a stat.</strong> A stat is a number on the card, such as {game.stats[0].name}. The
          longer its bar, the nearer it is to the best in the pack.
        </li>
        <li>
          <strong>The higher number takes both cards, and the lead.</strong>
          {lower.length > 0 && ` For ${series(lower)}, marked ↓, the lower number does.`} On a tie, both cards go to the
          pot, and the next winner takes that too.
        </li>
        <li>
          <strong>When your pile runs out,</strong> the cards that you have won are shuffled to make a new one.
        </li>
        <li>
          <strong>Take every card to win,</strong> or hold the most after {counted(terms.roundLimit, 'round')}.
        </li>
      </ol>
      <h2>Reading a card</h2>
      <LabelledCard game={game} pictures={pictures} pool={mode.ruleset.pool} labels={LABELS} />
      <p>With a keyboard, press 1 for the first stat, 2 for the second, and so on. Escape skips to your next call.</p>
    </>
  );
}
