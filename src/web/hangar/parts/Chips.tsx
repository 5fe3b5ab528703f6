import './chips.css';
import { type ReactNode, useId } from 'react';

export interface Chip<Value> {
  readonly value: Value;
  readonly label: string;
  readonly art?: ReactNode;
  readonly note?: string;
}

interface ChipsProps<Value> {
  readonly legend: string;
  /** `tabs` and `bare` show no legend, and `pictures` no labels. `tiles` are large, with the art above. */
  readonly look?: 'tabs' | 'bare' | 'pictures' | 'tiles' | 'rows';
  readonly choices: readonly Chip<Value>[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that are large enough for a finger. */
export function Chips<Value>({ legend, look, choices, value, onChange }: ChipsProps<Value>): ReactNode {
  const group = useId();
  return (
    <fieldset className="bay-chips" data-look={look}>
      <legend className={look === 'tabs' || look === 'bare' ? 'unseen' : undefined}>{legend}</legend>
      {choices.map((chip) => (
        <label key={String(chip.value)} title={look === 'pictures' ? chip.label : undefined}>
          <input type="radio" name={group} checked={chip.value === value} onChange={() => onChange(chip.value)} />
          {chip.art}
          <span className={look === 'pictures' ? 'unseen' : undefined}>
            <b>{chip.label}</b> {chip.note && <small>{chip.note}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
