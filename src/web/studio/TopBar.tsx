import { type ReactNode, useState } from 'react';
import { studioLink } from '../router.ts';
import { MuteButton } from '../sound/MuteButton.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Screen.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { TABS, type TabProps } from './tabs.tsx';

const SAVING = { saved: 'Saved in this browser', saving: 'Saving…', failed: 'Not saved' };

export function TopBar({ project, state, tab }: Pick<TabProps, 'project' | 'state'> & { tab: string }): ReactNode {
  const [exporting, setExporting] = useState(false);
  const { id, title, saving, undoes, redoes, travel } = state;
  return (
    <header className="studio-bar">
      <LinkButton href={studioLink()} icon="back">
        Back
      </LinkButton>
      <div className="studio-title">
        <Title>{title}</Title>
        <span data-saving={saving}>{SAVING[saving]}</span>
      </div>
      <nav aria-label="Studio">
        {TABS.filter(({ alone }) => !alone).map((one) => (
          <a key={one.id} href={studioLink(id, one.id)} aria-current={one.id === tab ? 'page' : undefined}>
            <Icon name={one.icon} />
            {one.label}
          </a>
        ))}
      </nav>
      <div className="studio-commands">
        <Button
          icon="undo"
          aria-label="Undo"
          title={undoes ? `Undo: ${undoes} (Ctrl+Z)` : 'Nothing to undo'}
          aria-disabled={undoes ? undefined : true}
          onClick={() => project.undo()}
        />
        <Button
          icon="redo"
          aria-label="Redo"
          title={redoes ? `Redo: ${redoes} (Ctrl+Y)` : 'Nothing to redo'}
          aria-disabled={redoes ? undefined : true}
          onClick={() => project.redo()}
        />
        <Button icon="download" onClick={() => setExporting(true)}>
          Export
        </Button>
        <MuteButton />
      </div>
      <span className="unseen" role="status">
        {travel?.said}
      </span>
      {exporting && <ExportDialog content={state} onClose={() => setExporting(false)} />}
    </header>
  );
}
