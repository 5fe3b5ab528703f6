import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import type { GameSource, Problem } from '../../../core/source.ts';
import { capitalise, fold } from '../../../core/words.ts';
import { gistOf } from '../project/fixes.ts';
import type { Fields } from '../project/rows.ts';
import { abilityWords } from '../words/ability-words.ts';
import type { AbilityColumn } from '../words/candidates.ts';
import { abilityVocabulary, type Vocabulary } from '../words/completion.ts';
import { useCompletion } from '../words/use-completion.tsx';
import { labelOf } from './labels.ts';

/** The ability being built. */
export interface Sentence {
  readonly source: GameSource;
  readonly fields: Fields;
  readonly problems: readonly Problem[];
  set(column: AbilityColumn, text: string): void;
}

interface BlankProps {
  readonly sentence: Sentence;
  readonly column: AbilityColumn;
  /** The sentence's word before the blank. */
  readonly lead: string;
}

const isWrong = ({ problems }: Sentence, column: string): boolean =>
  problems.some((problem) => problem.column === column && problem.severity === 'error');

/** A blank that takes one of the words that the ruleset honours there. `blank` is what to call none. */
export function Choice({ sentence, column, lead, blank }: BlankProps & { readonly blank?: string }): ReactNode {
  const { source, fields, set } = sentence;
  const typed = fold(fields[column] ?? '');
  const value = column === 'position' && typed === 'all' ? '' : typed;
  const depends = column === 'trigger' ? [] : [fields.trigger, fields.effect, column === 'location' && fields.position];
  const words = useMemo(() => {
    // A position is judged without a location, since choosing one mends the location.
    const offered = abilityWords(source, column === 'position' ? { ...fields, location: '' } : fields, column);
    return offered.map(({ word }) => (column === 'position' && word === 'all' ? '' : word));
  }, [source, depends.join()]);
  return (
    <label>
      <b>{lead}</b>
      <select
        value={value}
        aria-invalid={isWrong(sentence, column)}
        onChange={({ target }) => set(column, target.value)}
      >
        {[...(words.includes(value) ? [] : [value]), ...words].map((word) => (
          <option key={word} value={word}>
            {(word === '' && blank) || labelOf(column, word)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A blank that is typed in, with suggestions. */
export function Typed({
  sentence,
  column,
  lead,
  placeholder,
}: BlankProps & { readonly placeholder: string }): ReactNode {
  const { source, fields, set } = sentence;
  const text = fields[column] ?? '';
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const [vocabulary, setVocabulary] = useState<Vocabulary>();
  const offer = (): void => setVocabulary(vocabulary ?? abilityVocabulary(source, fields, column));
  function take(completed: string): void {
    set(column, completed);
    setVocabulary(undefined);
  }
  const completion = useCompletion(
    box,
    vocabulary?.words.some(({ word }) => word === text) ? '' : text,
    vocabulary,
    take,
  );
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') offer();
    if (completion.onKey(event) || !completion.isOpen || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    take((event.key === 'Enter' && completion.completed) || text);
  }
  return (
    <span className="typed">
      <label htmlFor={id}>
        <b>{lead}</b>
      </label>
      <input
        ref={box}
        id={id}
        type="text"
        role="combobox"
        aria-expanded={completion.isOpen}
        aria-invalid={isWrong(sentence, column)}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        placeholder={placeholder}
        value={text}
        onClick={offer}
        onBlur={() => setVocabulary(undefined)}
        onChange={({ target }) => {
          offer();
          set(column, target.value);
        }}
        onKeyDown={onKeyDown}
        {...completion.aria}
      />
      {completion.list}
    </span>
  );
}

export function Faults({ problems }: Pick<Sentence, 'problems'>): ReactNode {
  return problems.map((problem) => (
    <p key={problem.message} className="studio-fault" data-problem={problem.severity}>
      {capitalise(gistOf(problem))}
    </p>
  ));
}
