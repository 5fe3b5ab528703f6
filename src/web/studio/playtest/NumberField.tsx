import { type ReactNode, useState } from 'react';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty box stands for. */
  readonly usual?: number;
  /** Called once the typing is finished; with undefined for an empty box. */
  onChange(value: number | undefined): void;
}

/** A box for a whole number from 0 up. It takes nothing but digits. */
export function NumberField({ label, value, usual, onChange }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function finish(): void {
    if (typed !== undefined) onChange(typed === '' ? undefined : Number(typed));
    setTyped(undefined);
  }
  return (
    <label className="number-field">
      {label}
      <input
        type="text"
        inputMode="numeric"
        value={typed ?? value ?? ''}
        placeholder={usual?.toString()}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => /^\d{0,9}$/.test(target.value) && setTyped(target.value)}
        onBlur={finish}
        onKeyUp={({ key }) => key === 'Enter' && finish()}
      />
    </label>
  );
}
