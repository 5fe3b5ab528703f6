import { type ReactNode, useId } from 'react';

interface OptionsProps<Value> {
  readonly legend: string;
  readonly choices: readonly { readonly value: Value; readonly label: string; readonly note?: string }[];
  readonly value: Value;
  readonly onChange: NoInfer<(value: Value) => void>;
}

/** Radio buttons, each with any line that explains it. */
export function Options<Value extends string | number>({
  legend,
  choices,
  value,
  onChange,
}: OptionsProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="options">
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.note === undefined ? (
            choice.label
          ) : (
            <span className="explained">
              <b>{choice.label}</b> <small>{choice.note}</small>
            </span>
          )}
        </label>
      ))}
    </fieldset>
  );
}
