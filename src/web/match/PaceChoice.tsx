import type { ReactNode } from 'react';
import { changeSettings } from '../profile/store.ts';
import { PACES, usePace } from './pace.ts';

export function PaceChoice(): ReactNode {
  const current = usePace();
  return (
    <fieldset className="options">
      <legend>How quickly should the cards move?</legend>
      {PACES.map(({ speed, name }) => (
        <label key={speed}>
          <input
            type="radio"
            name="pace"
            checked={speed === current.speed}
            onChange={() => changeSettings({ speed })}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
