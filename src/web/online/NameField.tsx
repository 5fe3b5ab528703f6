import './invitation.css';
import { type ReactNode, useId } from 'react';
import { LONGEST_NAME } from '../../online/protocol.ts';
import { changeAtOnce, useProfile } from '../profile/store.ts';

/** What the player last typed as their name; empty if nothing. */
export function useName(): string {
  return (useProfile().name ?? '').trim();
}

/** Keeps the name in the profile, as it is typed. `fault` says why it will not do. */
export function NameField({ fault }: { readonly fault?: string }): ReactNode {
  const note = useId();
  return (
    <div className="name-field">
      <label>
        <b>Your name</b>
        <input
          type="text"
          name="nickname"
          value={useProfile().name ?? ''}
          maxLength={LONGEST_NAME}
          autoComplete="nickname"
          autoCapitalize="words"
          spellCheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={note}
          onChange={({ target: { value: name } }) => changeAtOnce((profile) => ({ ...profile, name }))}
        />
      </label>
      <p id={note} className="form-fault" role="alert">
        {fault}
      </p>
    </div>
  );
}
