import type { ComponentType } from 'react';
import type { Problem } from '../../core/source.ts';
import type { IconSet } from '../../sheets/pictures.ts';
import { Loading } from '../ui/Failure.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { later } from '../ui/later.tsx';
import type { GoodGame } from './project/checker.ts';
import type { Project, ProjectState } from './project/project.ts';

/** What every tab of a project is given. It is drawn again whenever any of this changes. */
export interface TabProps {
  /** For changes, each of which can be undone. */
  readonly project: Project;
  readonly state: ProjectState;
  readonly problems: readonly Problem[];
  /** The last version that had no error. It is the present one when `good.source` is `state.source`. */
  readonly good: GoodGame | undefined;
  /** Whether `problems` and `good` have yet to catch up with the latest change. */
  readonly checking: boolean;
  readonly icons: IconSet;
  readonly query: URLSearchParams;
}

interface Tab {
  /** As in its address. */
  readonly id: string;
  readonly label: string;
  readonly icon: IconName;
  /** Set for one that fills the window, and is reached from another tab instead of the bar. */
  readonly alone?: boolean;
  readonly Panel: ComponentType<TabProps>;
}

const WAITING = <p className="studio-wait">Loading…</p>;

/** The first is the default. */
export const TABS: readonly Tab[] = [
  {
    id: 'design',
    label: 'Design',
    icon: 'grid',
    Panel: later(async () => (await import('./design/DesignTab.tsx')).DesignTab, WAITING),
  },
  {
    id: 'playtest',
    label: 'Playtest',
    icon: 'play',
    Panel: later(async () => (await import('./playtest/PlaytestTab.tsx')).PlaytestTab, WAITING),
  },
  {
    id: 'table',
    label: 'Table',
    icon: 'play',
    alone: true,
    Panel: later(async () => (await import('./playtest/TableTab.tsx')).TableTab, <Loading />),
  },
  {
    id: 'balance',
    label: 'Balance',
    icon: 'gauge',
    Panel: later(async () => (await import('./balance/BalanceTab.tsx')).BalanceTab, WAITING),
  },
  {
    id: 'print',
    label: 'Print',
    icon: 'printer',
    Panel: later(async () => (await import('./print/PrintTab.tsx')).PrintTab, WAITING),
  },
  {
    id: 'share',
    label: 'Share',
    icon: 'send',
    Panel: later(async () => (await import('./share/ShareTab.tsx')).ShareTab, WAITING),
  },
];
