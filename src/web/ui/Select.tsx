import type { ReactNode } from 'react';

interface SelectProps {
  readonly label: ReactNode;
  readonly choices: readonly (readonly [value: string, name: string])[];
  readonly value: string;
  onChange(value: string): void;
}

/** A labelled drop-down list. With nothing to choose between, it is left out. */
export function Select({ label, choices, value, onChange }: SelectProps): ReactNode {
  if (choices.length < 2) return null;
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(([one, name]) => (
          <option key={one} value={one}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
