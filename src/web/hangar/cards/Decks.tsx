import { type ReactNode, useEffect, useRef } from 'react';
import { hasName } from '../../../profile/decks.ts';
import {
  chooseForDuel,
  chosenDeck,
  deleteFleetDeck,
  freeDeckName,
  saveFleetDeck,
} from '../../../profile/fleet/decks.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import { go } from '../../router.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import type { BerthProps, RoomProps } from '../berth.ts';
import { colorsIn } from '../faces.ts';
import { roomLink } from '../links.ts';
import { Emblem } from '../parts/Art.tsx';
import { Room } from '../parts/Room.tsx';
import { DeckArt, decksInOrder, describeDeck } from './catalogue.tsx';

/** A starter deck that has been changed goes back to how it came. */
function Removal({ berth: { fleet, change }, deck }: BerthProps & { readonly deck: FleetDeck }): ReactNode {
  const verb = fleet.starters.some(({ name }) => hasName(deck, name)) ? 'Reset' : 'Delete';
  return (
    <Confirm
      label={verb}
      subject={deck.name}
      question={`${verb} ${deck.name}?`}
      yes={`Yes, ${verb.toLowerCase()}`}
      onConfirm={() => change(deleteFleetDeck, deck.name)}
    >
      {verb === 'Reset' ? 'This starter deck goes back to how it came. ' : ''}You keep all its cards and gems.
    </Confirm>
  );
}

export function Decks({ berth, query }: RoomProps): ReactNode {
  const { open, fleet, progress, change } = berth;
  const chosen = chosenDeck(fleet, progress);
  const list = useRef<HTMLUListElement>(null);
  const saved = useRef(progress.decks.length);
  useEffect(() => {
    // The button that deletes or resets a deck goes with it.
    if (progress.decks.length < saved.current) list.current?.querySelector('button')?.focus();
    saved.current = progress.decks.length;
  }, [progress.decks.length]);
  function begin(from: FleetDeck, tab?: string): void {
    const name = freeDeckName(fleet, progress, from.name);
    change(saveFleetDeck, { ...from, name });
    go(roomLink(open, 'deck', { name, tab }));
  }
  return (
    <Room berth={berth} query={query} title="Decks" lead="A card or a gem can be in all your decks at once.">
      <div className="actions">
        <Button icon="plus" onClick={() => begin({ name: 'My deck', cards: [], gems: [] }, 'add')}>
          New deck
        </Button>
      </div>
      <ul ref={list} className="bay-panels" aria-label="Decks">
        {decksInOrder(berth).map((deck) => {
          const { name, cards, starter } = deck;
          const [color] = colorsIn(fleet, cards);
          return (
            <li key={name} className="panel bay-stack" data-chosen={name === chosen?.name}>
              <div className="bay-deck">
                <DeckArt berth={berth} cards={cards} />
                <div>
                  <h2>{name}</h2>
                  <p>
                    <Emblem color={color ?? 'any'} /> {describeDeck(berth, deck)}
                  </p>
                </div>
              </div>
              <p className="bay-hint">{fleet.factions.find((faction) => faction.color === color)?.description}</p>
              <div className="bay-buttons">
                <Button
                  kind={name === chosen?.name ? 'primary' : 'plain'}
                  icon={name === chosen?.name ? 'check' : undefined}
                  aria-pressed={name === chosen?.name}
                  onClick={() => change(chooseForDuel, { deck: name })}
                >
                  {name === chosen?.name ? 'In use' : 'Use'} <span className="unseen">{name}</span>
                </Button>
                <LinkButton aria-label={`Edit ${name}`} href={roomLink(open, 'deck', { name })}>
                  Edit
                </LinkButton>
                <Button aria-label={`Copy ${name}`} onClick={() => begin(deck)}>
                  Copy
                </Button>
                {!starter && <Removal berth={berth} deck={deck} />}
              </div>
            </li>
          );
        })}
      </ul>
    </Room>
  );
}
