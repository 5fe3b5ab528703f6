import { type ReactNode, useId, useState } from 'react';
import type { CardIndex } from '../../core/ruleset.ts';
import type { OpenGame } from '../open-game.ts';
import { CardPool, pickedFor, progressOf } from '../screens/CardPool.tsx';
import { isComplete } from '../screens/plan.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

interface DeckDialogProps {
  readonly open: OpenGame;
  readonly deck: readonly CardIndex[];
  onTake(deck: readonly CardIndex[]): void;
  onClose(): void;
}

/** Builds a deck without leaving the room. */
export function DeckDialog({ open, deck: first, onTake, onClose }: DeckDialogProps): ReactNode {
  const [deck, setDeck] = useState(first);
  const status = useId();
  const plan = { mode: open.mode, deck };
  const actions = (
    <>
      <Button onClick={() => setDeck(pickedFor(plan))}>Pick for me</Button>
      <Button kind="primary" blockedBy={isComplete(plan) ? undefined : status} onClick={() => onTake(deck)}>
        Use these
      </Button>
      <p id={status} className="room-progress" role="status">
        {progressOf(plan)}
      </p>
    </>
  );
  return (
    <Dialog title="Choose your deck" dismiss="Cancel" onClose={onClose} actions={actions}>
      <CardPool open={open} plan={plan} choose={setDeck} />
    </Dialog>
  );
}
