import { type ReactNode, useId } from 'react';
import { Button } from '../ui/Button.tsx';

/** Words between `**` are bold. */
export function Emphasised({ children }: { readonly children: string }): ReactNode {
  return [...children.split('**').entries()].map(([at, words]) => (at % 2 ? <strong key={at}>{words}</strong> : words));
}

interface CoachProps {
  readonly progress: string;
  readonly words: string;
  /** After a press that did nothing. */
  readonly hint?: string;
  /** While moves are being shown: the latest event, which a screen reader has from the log. */
  readonly happening?: string;
  /** Only in a step that has no move. */
  readonly onNext?: () => void;
  onSkip(): void;
}

/** The tutorial's voice. It stands in the board's own place for words, and so covers nothing. */
export function Coach({ progress, words, hint, happening, onNext, onSkip }: CoachProps): ReactNode {
  const id = useId();
  const showing = happening !== undefined;
  // The second half of a double click would pass over a step unread.
  const once = (act: () => void) => (event: { detail: number }) => event.detail !== 2 && act();
  return (
    <section className="coach" aria-label="Tutorial">
      <div className="coach-words">
        <div id={id} role="status">
          {!showing && (
            <p>
              <span className="coach-progress">{progress}</span> <Emphasised>{words}</Emphasised>
            </p>
          )}
        </div>
        {showing && <p>{happening}</p>}
        <div role="alert">{hint && <p className="coach-hint">{hint}</p>}</div>
      </div>
      {showing ? (
        <Button onClick={once(onSkip)}>Skip</Button>
      ) : (
        onNext && (
          <Button kind="primary" aria-describedby={id} onClick={once(onNext)}>
            Next
          </Button>
        )
      )}
    </section>
  );
}
