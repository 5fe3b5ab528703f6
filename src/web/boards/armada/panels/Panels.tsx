import { type ReactNode, useId } from 'react';
import { moveFocusByArrows } from '../../../ui/arrow-keys.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Options } from '../../../ui/Options.tsx';
import { homeOf, nameOf } from '../spots.ts';
import { type Hands, PANELS, type Panel } from '../use-controls.ts';
import { BaseDetails, CombatLog, Overview, type ReportProps, Scrapyard } from './reports.tsx';

interface Sheet {
  readonly Report: (props: ReportProps) => ReactNode;
  /** The letter that opens it. */
  readonly key: string;
  /** Whether it is about one player at a time. */
  readonly personal?: boolean;
}

const SHEETS: Readonly<Record<Panel['name'], Sheet>> = {
  Overview: { Report: Overview, key: 'o' },
  Bases: { Report: BaseDetails, key: 'b', personal: true },
  Scrapyard: { Report: Scrapyard, key: 's', personal: true },
  'Combat log': { Report: CombatLog, key: 'c' },
};

function Opened({ table, controls: { openPanel }, panel }: Hands & { readonly panel: Panel }): ReactNode {
  const id = useId();
  const { Report, personal } = SHEETS[panel.name];
  return (
    <Dialog title={panel.name} onClose={() => openPanel(undefined)}>
      <div className="panel-tabs" role="tablist" aria-label="Panels" onKeyDown={moveFocusByArrows}>
        {PANELS.map((name) => (
          <Button
            key={name}
            role="tab"
            aria-selected={name === panel.name}
            aria-controls={id}
            onClick={() => openPanel({ ...panel, name })}
          >
            {name}
          </Button>
        ))}
      </div>
      <div id={id} className="report" role="tabpanel" aria-label={panel.name}>
        {personal && (
          <Options
            legend="Whose"
            choices={table.view.bases.map((_, seat) => ({ value: seat, label: nameOf(table, seat) }))}
            value={panel.seat}
            onChange={(seat) => openPanel({ ...panel, seat })}
          />
        )}
        <Report table={table} seat={panel.seat} />
      </div>
    </Dialog>
  );
}

/** The four panels. A small table has room for one button, which leads to them all. */
export function Panels(hands: Hands): ReactNode {
  const { table, controls } = hands;
  const { panel, openPanel } = controls;
  const seat = homeOf(table);
  return (
    <div className="panel-buttons">
      <Button onClick={() => openPanel({ name: 'Overview', seat })}>Panels</Button>
      {PANELS.map((name) => (
        <Button key={name} data-key={SHEETS[name].key} onClick={() => openPanel({ name, seat })}>
          {name}
        </Button>
      ))}
      {panel && <Opened {...hands} panel={panel} />}
    </div>
  );
}
