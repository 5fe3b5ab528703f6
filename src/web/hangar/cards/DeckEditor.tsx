import { type ReactNode, useEffect, useRef, useState } from 'react';
import { counted } from '../../../core/words.ts';
import { hasName } from '../../../profile/decks.ts';
import {
  chooseForDuel,
  chosenDeck,
  deckNameFault,
  fleetDeckAdvice,
  fleetDeckFaults,
  fleetDecks,
  saveFleetDeck,
} from '../../../profile/fleet/decks.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import { goInstead } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import type { RoomProps } from '../berth.ts';
import { roomLink, sameRoomLink } from '../links.ts';
import { NameField } from '../parts/NameField.tsx';
import { Room, tabsOf } from '../parts/Room.tsx';
import { useUndo } from '../parts/use-undo.tsx';
import { AddCards, DeckCards, type DraftProps } from './DeckCards.tsx';
import { Makeup } from './Makeup.tsx';
import { Remarks } from './Remarks.tsx';
import { Sockets } from './Sockets.tsx';

function Editing({ berth, query, deck }: RoomProps & { readonly deck: FleetDeck }): ReactNode {
  const { open, fleet, progress, change } = berth;
  const [refusal, refuse] = useState<string>();
  const { commit, undoButton } = useUndo<Omit<FleetDeck, 'name'>>(deck, ({ cards, gems }) => {
    refuse(undefined);
    change(saveFleetDeck, { name: deck.name, cards, gems });
  });
  const { tab, tabs } = tabsOf({ berth, query }, { deck: 'In the deck', add: 'Add cards', gems: 'Gems' }, () =>
    refuse(undefined),
  );
  const faults = fleetDeckFaults(fleet, progress, deck);
  const draft: DraftProps = { berth, deck, refuse, edit: (changed) => commit({ ...deck, ...changed }) };
  const inUse = chosenDeck(fleet, progress)?.name === deck.name;

  // On a phone the summary fills the screen, and would hide the gems that the player came for.
  const wanted = useRef<HTMLDivElement>(null);
  const [cameFor] = useState(tab);
  useEffect(() => {
    if (cameFor === 'gems') wanted.current?.scrollIntoView({ block: 'nearest' });
  }, [cameFor]);

  function rename(name: string): string | undefined {
    const fault = deckNameFault(fleet, progress, name, deck.name);
    if (fault !== undefined) return fault;
    change(saveFleetDeck, { ...deck, name }, deck.name);
    goInstead(sameRoomLink(open, query, { name }));
    return undefined;
  }

  return (
    <Room
      berth={berth}
      query={query}
      parent="decks"
      title="Deck editor"
      lead="Press a card to read it. Each change is saved."
    >
      <div className="bay-drafting">
        <section className="panel bay-stack bay-summary" aria-label="The deck">
          <NameField name={deck.name} rename={rename} />
          <Makeup berth={berth} deck={deck} />
          <Remarks faults={faults} advice={fleetDeckAdvice(fleet, progress, deck)} />
        </section>
        <div ref={wanted} className="bay-stack">
          <div className="panel bay-tabs">{tabs}</div>
          {tab === 'deck' && <DeckCards {...draft} />}
          {tab === 'add' && <AddCards {...draft} />}
          {tab === 'gems' && <Sockets {...draft} back={String(query)} />}
        </div>
      </div>
      <div className="panel deck-bar" data-fit={(refusal ?? faults[0]) === undefined ? 0 : 1}>
        <p role="status">
          <strong>{counted(deck.cards.length, 'card')}</strong>{' '}
          {refusal ?? faults[0] ?? (inUse ? 'Ready, and in use.' : 'Ready to play.')}
        </p>
        {!inUse && faults.length === 0 && (
          <Button kind="primary" onClick={() => change(chooseForDuel, { deck: deck.name })}>
            Use it
          </Button>
        )}
        {undoButton}
      </div>
    </Room>
  );
}

/** The deck on the screen is always the saved one, finished or not. */
export function DeckEditor({ berth, query }: RoomProps): ReactNode {
  const { open, fleet, progress } = berth;
  const deck = fleetDecks(fleet, progress).find((one) => hasName(one, query.get('name') ?? ''));
  const gone = deck === undefined;
  useEffect(() => {
    if (gone) goInstead(roomLink(open, 'decks'));
  }, [gone, open]);
  return deck && <Editing berth={berth} query={query} deck={deck} />;
}
