import type { ReactNode } from 'react';
import { PickFiles } from './PickFiles.tsx';
import { useAttempt } from './use-attempt.tsx';

interface FileButtonProps {
  /** The title of the dialog that says why, when `onText` throws. */
  readonly failure: string;
  readonly children: ReactNode;
  onText(text: string): void | Promise<void>;
}

/** Lets the player choose a JSON file. */
export function FileButton({ failure, children, onText }: FileButtonProps): ReactNode {
  const { attempt, refusal } = useAttempt(failure);
  return (
    <>
      <PickFiles
        accept=".json,application/json"
        multiple={false}
        onFiles={([file]) => attempt(() => file.text().then(onText))}
      >
        {children}
      </PickFiles>
      {refusal}
    </>
  );
}
