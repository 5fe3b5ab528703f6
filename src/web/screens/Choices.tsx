import type { ReactNode } from 'react';
import { moveFocusByArrows } from '../ui/arrow-keys.ts';
import { Icon } from '../ui/Icon.tsx';

interface Choice {
  readonly name: string;
  readonly summary: string;
  readonly art: ReactNode;
  choose(): void;
}

/** A few big illustrated buttons, of which one is pressed to go on. */
export function Choices({ choices }: { readonly choices: readonly Choice[] }): ReactNode {
  return (
    <ul className="choices" onKeyDown={moveFocusByArrows}>
      {choices.map(({ name, summary, art, choose }) => (
        <li key={name}>
          <button type="button" className="plaque choice" onClick={choose}>
            <span className="choice-art">{art}</span>
            <span className="choice-words">
              <strong>
                {name} <Icon name="next" />
              </strong>
              {summary}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
