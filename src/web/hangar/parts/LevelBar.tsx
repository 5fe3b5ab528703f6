import type { ReactNode } from 'react';
import { levelAt } from '../../../rulesets/armada/fleet/rank.ts';
import { Meter } from './Art.tsx';

export function LevelBar({ experience }: { readonly experience: number }): ReactNode {
  const { level, gained, needed } = levelAt(experience);
  return (
    <div className="bay-level">
      <strong>Level {level}</strong>
      <span>{needed === 0 ? 'The highest level' : `${gained} of ${needed} experience`}</span>
      <Meter value={gained} max={needed} />
    </div>
  );
}
