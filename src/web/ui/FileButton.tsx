import { type ReactNode, useRef } from 'react';
import { Button } from './Button.tsx';
import { useAttempt } from './use-attempt.tsx';

interface FileButtonProps {
  /** The title of the dialog that says why, when `onText` throws. */
  readonly failure: string;
  readonly children: ReactNode;
  onText(text: string): void | Promise<void>;
}

/** Lets the player choose a JSON file. */
export function FileButton({ failure, children, onText }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { attempt, refusal } = useAttempt(failure);
  function take(chooser: HTMLInputElement): void {
    const file = chooser.files?.[0];
    if (file !== undefined) attempt(() => file.text().then(onText));
    // So that choosing the same file again is a change too.
    chooser.value = '';
  }
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={({ target }) => take(target)} />
      {refusal}
    </>
  );
}
