import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import type { FantasyGame } from '../../../rulesets/fantasy/content.ts';
import type { GameProps } from '../board.ts';

export function Rules({ game }: GameProps): ReactNode {
  const { stats, environments, modes } = game as FantasyGame;
  const lower = stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const example = environments.find(({ text }) => text !== '');
  return (
    <>
      <ol className="steps">
        <li>
          <strong>
            Choose a deck of {counted(Math.max(...modes.map(({ ruleset }) => ruleset.deckSize)), 'card')}.
          </strong>{' '}
          Some go to your hand, and the rest wait in a queue.
        </li>
        <li>
          <strong>Each round, choose a card and one of its stats.</strong> A stat is a number on the card, such as{' '}
          {stats[0].name}. Your opponent chooses in secret, and may name a different stat.
        </li>
        <li>
          <strong>The higher number scores a point.</strong> Equal numbers score nothing.
          {lower.length > 0 && ` For ${series(lower)}, lower is better.`}
          {example && ` The place matters: ${example.name} gives ${example.text} to both players.`}
        </li>
        <li>
          <strong>Your card goes to the back of your queue,</strong> and the next one joins your hand. When you cannot
          win a round, spend a weak card and save a strong one.
        </li>
        <li>
          <strong>Most points wins the match.</strong>
        </li>
      </ol>
      <p>With a keyboard, press a card's number and then a stat's, or use the arrow keys and Enter.</p>
    </>
  );
}
