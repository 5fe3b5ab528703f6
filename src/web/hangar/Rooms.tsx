import './hangar.css';
import type { ReactNode } from 'react';
import type { GameScreenProps } from '../screens/GameScreens.tsx';
import { type RoomProps, useBerth } from './berth.ts';
import { Collection } from './cards/Collection.tsx';
import { DeckEditor } from './cards/DeckEditor.tsx';
import { Decks } from './cards/Decks.tsx';
import { Gems } from './cards/Gems.tsx';
import { Mercenaries } from './cards/Mercenaries.tsx';
import { Ladder } from './duel/Ladder.tsx';
import { Setup } from './duel/Setup.tsx';
import { FlagshipEditor } from './flagship/Editor.tsx';
import { Hangar } from './Hangar.tsx';
import type { RoomName } from './links.ts';

const ROOMS = new Map(
  Object.entries({
    duel: Setup,
    ladder: Ladder,
    flagship: FlagshipEditor,
    decks: Decks,
    deck: DeckEditor,
    collection: Collection,
    gems: Gems,
    mercenaries: Mercenaries,
  } satisfies Record<RoomName, (props: RoomProps) => ReactNode>),
);

/** All of Armada that lies outside a duel. */
export function Rooms({ open, query }: GameScreenProps): ReactNode {
  const Shown = ROOMS.get(query.get('room') ?? '') ?? Hangar;
  return <Shown berth={useBerth(open)} query={query} />;
}
