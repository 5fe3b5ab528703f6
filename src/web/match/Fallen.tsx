import { type ReactNode, useState } from 'react';
import { matchNoun } from '../../core/game.ts';
import type { Fate } from '../../core/replay.ts';
import type { Steering } from '../boards/board.ts';
import { sceneOf } from '../boards/registry.ts';
import type { OpenGame } from '../open-game.ts';
import { gameLink } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Screen } from '../ui/Screen.tsx';
import type { Fall } from './session/moment.ts';

interface FallenProps {
  readonly fall: Fall;
  readonly steering?: Steering;
  /** By seat, where the players go by name. The others then play on at their own speed. */
  readonly names?: readonly string[];
  onDecide(fate: Fate): void;
}

/** A defeated person's three choices, and the control that brings them back while they watch. */
export function Fallen({ fall: { successors, chosen }, steering, names, onDecide }: FallenProps): ReactNode {
  const [reopened, setReopened] = useState(false);
  const allied = successors.length > 0;

  function reopen(): void {
    steering?.pause();
    setReopened(true);
  }

  function decide(fate: Fate): void {
    setReopened(false);
    onDecide(fate);
  }

  const actions = (
    <>
      <Button onClick={() => decide('leave')}>Leave</Button>
      {successors.map((seat) => (
        <Button key={seat} kind="primary" onClick={() => decide(seat)}>
          Take over {names?.[seat] ?? `Player ${seat + 1}`}
        </Button>
      ))}
    </>
  );
  return (
    <>
      <Button onClick={reopen}>Choices</Button>
      {(chosen === undefined || reopened) && (
        <Dialog title="You are defeated" dismiss="Watch" onClose={() => decide('watch')} actions={actions}>
          <p>
            {allied
              ? 'Your team fights on. If it wins, you win too, with a smaller reward, whichever you choose.'
              : 'The others fight on.'}
          </p>
          <p>
            <strong>Watch</strong> the rest{names ? '' : ' at speed'}. You can change your mind.
          </p>
          <p>
            <strong>Leave</strong> and {names ? 'wait for' : 'go straight to'} the result.
          </p>
          {allied && (
            <p>
              <strong>Take over</strong> an ally, and play on with their cards.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Between leaving and the result. */
export function PlayingOut({ open: { id, game } }: { readonly open: OpenGame }): ReactNode {
  return (
    <Screen
      title="One moment"
      lead={`The computers are finishing the ${matchNoun(game)}. The result comes next.`}
      back={gameLink(id)}
      scene={sceneOf(game.ruleset)}
    >
      {null}
    </Screen>
  );
}
