import { type ReactNode, useId, useState } from 'react';
import { tidyName } from '../../../rulesets/armada/fleet/flagship.ts';

interface NameFieldProps {
  readonly name: string;
  /** Takes the name, or gives the reason why not. */
  rename(name: string): string | undefined;
}

/** Renames at each key. Text that is refused stays until the field is left, and the last good name holds. */
export function NameField({ name, rename }: NameFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ readonly typed: string; readonly fault?: string }>();
  const note = useId();
  return (
    <div className="bay-field">
      <label>
        <b>Name</b>
        <input
          type="text"
          value={draft?.typed ?? name}
          autoComplete="off"
          aria-invalid={draft?.fault !== undefined}
          aria-describedby={note}
          onChange={({ target }) => setDraft({ typed: target.value, fault: rename(tidyName(target.value)) })}
          onBlur={() => setDraft(undefined)}
        />
      </label>
      <p id={note} className="bay-fault" role="alert">
        {draft?.fault}
      </p>
    </div>
  );
}
