import './rules.css';
import type { ReactNode } from 'react';

interface WordsProps {
  readonly title: string;
  readonly entries: readonly (readonly [word: string, meaning: string])[];
}

/** A titled list of words and what they mean. With none, nothing. */
export function Words({ title, entries }: WordsProps): ReactNode {
  if (entries.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <dl className="meanings">
        {[...entries.entries()].map(([at, [word, meaning]]) => (
          <div key={at}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
