import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import type { Bring } from '../../online/protocol.ts';
import type { OpenGame } from '../open-game.ts';
import { Button } from '../ui/Button.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { NameField, useName } from './NameField.tsx';
import { useBring } from './use-bring.tsx';

interface SeatFormProps {
  readonly open: OpenGame;
  readonly level: number;
  /** What the player brought last. */
  readonly brought?: Bring;
  /** On the button, and on the dialog that says why it failed. */
  readonly labels: readonly [submit: string, failure: string];
  /** Fields to go between the name and the deck. */
  readonly children?: ReactNode;
  /** Any other button. */
  readonly other?: ReactNode;
  onSubmit(sitting: { name: string; bring: Bring }): Promise<void>;
}

/** Asks for what a seat needs: a name and a deck. */
export function SeatForm({ open, level, brought, labels, children, other, onSubmit }: SeatFormProps): ReactNode {
  const name = useName();
  const { bring, picker } = useBring(open, level, brought);
  const { attempt, refusal } = useAttempt(labels[1]);
  const [pressed, setPressed] = useState(false);
  const busy = useRef(false);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setPressed(true);
    if (name === '') event.currentTarget.querySelector('input')?.focus();
    if (name === '' || busy.current) return;
    busy.current = true;
    attempt(() => onSubmit({ name, bring }).finally(() => (busy.current = false)));
  }

  return (
    <form className="room-stack" onSubmit={submit}>
      <NameField fault={pressed && name === '' ? 'Type a name, so that the others know who you are.' : undefined} />
      {children}
      {picker}
      <div className="actions room-go">
        <Button type="submit" kind="primary" icon="check">
          {labels[0]}
        </Button>
        {other}
      </div>
      {refusal}
    </form>
  );
}
