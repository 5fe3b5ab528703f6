import './invitation.css';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { CODE_LENGTH, tidyCode } from '../../online/codes.ts';
import { Button } from '../ui/Button.tsx';

interface CodeFormProps {
  /** What is in the field at first. */
  readonly code?: string;
  /** Why that code did not work. */
  readonly refusal?: string;
  onCode(code: string): void;
}

/** Takes a code in any case and with any spaces, or a whole link that ends in one. */
export function CodeForm({ code = '', refusal, onCode }: CodeFormProps): ReactNode {
  const [typed, setTyped] = useState(code);
  const [fault, setFault] = useState<string>();
  const note = useId();
  const said = fault ?? (typed === code ? refusal : undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const tidy = tidyCode(typed.replace(/^.*#.*[/=](?=\w)/, ''));
    if (tidy.length === CODE_LENGTH) onCode(tidy);
    else setFault(`A code has ${CODE_LENGTH} letters and numbers, and you have typed ${tidy.length || 'none'}.`);
  }

  function type(text: string): void {
    setTyped(text);
    setFault(undefined);
  }

  return (
    <form className="code-form" onSubmit={submit}>
      <label>
        <b>Your friend’s code</b>
        <input
          type="text"
          value={typed}
          maxLength={200}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={said !== undefined}
          aria-describedby={note}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <p id={note} className="form-fault" role="alert">
        {said}
      </p>
      <Button type="submit" kind="primary" icon="next">
        Join
      </Button>
    </form>
  );
}
