import type { ReactNode } from 'react';
import { changeSettings } from '../profile/store.ts';
import { Options } from '../ui/Options.tsx';
import { PACES, usePace } from './pace.ts';

export function PaceChoice(): ReactNode {
  return (
    <Options
      legend="How quickly should the cards move?"
      choices={PACES.map(({ speed, name }) => ({ value: speed, label: name }))}
      value={usePace().speed}
      onChange={(speed) => changeSettings({ speed })}
    />
  );
}
