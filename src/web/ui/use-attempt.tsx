import { type ReactNode, useState } from 'react';
import { Dialog } from './Dialog.tsx';
import { explain } from './Failure.tsx';

/** Runs what a button asks for. Render `refusal`: it is a dialog that says why, when that fails. */
export function useAttempt(title: string): { attempt(action: () => Promise<void>): void; refusal: ReactNode } {
  const [message, setMessage] = useState<string>();
  return {
    attempt: (action) => void action().catch((error) => setMessage(explain(error))),
    refusal: message !== undefined && (
      <Dialog title={title} onClose={() => setMessage(undefined)}>
        <p>{message}</p>
      </Dialog>
    ),
  };
}
