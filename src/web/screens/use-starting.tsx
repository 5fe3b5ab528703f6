import { type ReactNode, useState } from 'react';
import { matchNoun } from '../../core/game.ts';
import { isHotSeat } from '../../match/retrace.ts';
import type { OpenGame } from '../open-game.ts';
import { loadMatch } from '../profile/matches.ts';
import { gameLink, go } from '../router.ts';
import { Warning } from '../ui/Confirm.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';

/** Deals and saves a match. */
type Deal = () => Promise<void>;

/** `start` deals a match and goes to it, asking first if that gives up another. Render `dialogs`. */
export function useStarting(open: OpenGame): { start(deal: Deal): void; dialogs: ReactNode } {
  const noun = matchNoun(open.game);
  const [unconfirmed, setUnconfirmed] = useState<{ readonly deal: Deal; readonly shared: boolean }>();
  const { attempt, refusal } = useAttempt(`The ${noun} could not start`);

  async function begin(deal: Deal): Promise<void> {
    setUnconfirmed(undefined);
    await deal();
    go(gameLink(open.id, 'match'));
  }

  const question = unconfirmed && (
    <Warning
      question={`Give up your other ${noun}?`}
      yes={`Start a new ${noun}`}
      no="Keep it"
      onConfirm={() => attempt(() => begin(unconfirmed.deal))}
      onClose={() => setUnconfirmed(undefined)}
    >
      <p>
        You have a {noun} in progress. Starting a new one {unconfirmed.shared ? 'ends it' : 'counts it as a loss'}. To
        finish it, choose Continue on the menu.
      </p>
    </Warning>
  );
  return {
    start: (deal) =>
      attempt(async () => {
        const last = await loadMatch(open);
        return last?.state === 'playing' ? setUnconfirmed({ deal, shared: isHotSeat(last.replay) }) : begin(deal);
      }),
    dialogs: refusal || question,
  };
}
