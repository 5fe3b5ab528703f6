import { type ReactNode, useId } from 'react';

interface OptionsProps<Value> {
  readonly legend: string;
  readonly choices: readonly { readonly value: Value; readonly label: string; readonly note: string }[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** Radio buttons, each with a line that explains it. */
export function Options<Value extends string>({ legend, choices, value, onChange }: OptionsProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="options studio-options">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          <span>
            <b>{choice.label}</b> <small>{choice.note}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
