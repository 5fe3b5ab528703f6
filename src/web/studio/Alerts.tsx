import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import type { TabProps } from './tabs.tsx';

/** What the designer must know about where their changes are kept. */
export function Alerts({ project, state }: Pick<TabProps, 'project' | 'state'>): ReactNode {
  const [told, setTold] = useState('');
  if (state.saving === 'failed') {
    return (
      <div className="studio-alert" role="alert">
        <p>
          Your latest changes are only in this tab, because the browser's storage is full or blocked. Export the game to
          keep them, or free some space and try again.
        </p>
        <Button onClick={() => void project.save()}>Try again</Button>
      </div>
    );
  }
  if (!state.forked || told === state.id) return null;
  return (
    <div className="studio-alert" role="alert">
      <p>
        Another tab changed this game at the same time. Both versions are kept: this one is now a separate project, “
        {state.title}”.
      </p>
      <Button onClick={() => setTold(state.id)}>Got it</Button>
    </div>
  );
}
