import './trade.css';
import type { ReactNode } from 'react';
import { LinkNotice } from '../online/LinkNotice.tsx';
import { trophyLink } from '../router.ts';
import { ROOM_SCENE } from '../trophies/TrophyPage.tsx';
import { Screen } from '../ui/Screen.tsx';
import { useDesk } from './desk.ts';

interface FrameProps {
  readonly title: string;
  readonly lead?: string;
  readonly children?: ReactNode;
}

/** Every screen of a trade. */
export function TradeFrame({ title, lead, children }: FrameProps): ReactNode {
  return (
    <Screen title={title} lead={lead} back={trophyLink()} scene={ROOM_SCENE} className="trade">
      <LinkNotice link={useDesk().link} />
      {children}
    </Screen>
  );
}
