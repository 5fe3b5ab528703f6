import type { ReactNode } from 'react';

/** A heading, then sentences, of which those that the game's settings rule out are false. */
export type Step = readonly [heading: string, ...sentences: (string | false)[]];

export function Steps({ steps }: { readonly steps: readonly (Step | false)[] }): ReactNode {
  return (
    <ol className="steps">
      {steps
        .filter((step) => step !== false)
        .map(([heading, ...sentences]) => (
          <li key={heading}>
            <strong>{heading}</strong> {sentences.filter(Boolean).join(' ')}
          </li>
        ))}
    </ol>
  );
}
