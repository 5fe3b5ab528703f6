import type { ReactNode } from 'react';
import { goInstead } from '../../router.ts';
import { Screen } from '../../ui/Screen.tsx';
import type { RoomProps } from '../berth.ts';
import { backLink, type RoomName, sameRoomLink } from '../links.ts';
import { Chips } from './Chips.tsx';

interface FrameProps extends RoomProps {
  readonly title: string;
  readonly lead: string;
  /** Where Back leads, if not to the hangar. */
  readonly parent?: RoomName;
  readonly children: ReactNode;
}

export function Room({ berth, query, parent, ...screen }: FrameProps): ReactNode {
  return <Screen {...screen} back={backLink(berth.open, query, parent)} scene="space" className="bay" />;
}

/** The open tab is in the address, so a reload keeps it. Render `tabs`. */
export function tabsOf<Tab extends string>(
  { berth, query }: RoomProps,
  labels: Readonly<Record<Tab, string>>,
  onTurn?: () => void,
): { tab: Tab; tabs: ReactNode } {
  const names = Object.keys(labels) as Tab[];
  const tab = names.find((name) => name === query.get('tab')) ?? names[0];
  const tabs = (
    <Chips
      legend="Show"
      look="tabs"
      choices={names.map((value) => ({ value, label: labels[value] }))}
      value={tab}
      onChange={(chosen) => {
        onTurn?.();
        goInstead(sameRoomLink(berth.open, query, { tab: chosen }));
      }}
    />
  );
  return { tab, tabs };
}
