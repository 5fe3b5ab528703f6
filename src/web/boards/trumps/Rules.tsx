import type { ReactNode } from 'react';
import { counted, series } from '../../../core/words.ts';
import type { GameProps } from '../board.ts';
import { Rules as DuelRules } from '../fantasy/Rules.tsx';
import { trumpsOf } from './moment.ts';

export function Rules({ game, pictures }: GameProps): ReactNode {
  const { pack, terms } = trumpsOf(game);
  const lower = game.stats.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ name }) => name);
  const duels = game.modes.slice(1).map(({ name }) => name);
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
      <p>With a keyboard, press 1 for the first stat, 2 for the second, and so on. Escape skips to your next call.</p>
      {duels.length > 0 && <h2>{series(duels)}</h2>}
      {duels.length > 0 && <DuelRules game={game} pictures={pictures} />}
    </>
  );
}
