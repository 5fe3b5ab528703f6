import './duel.css';
import type { ReactNode } from 'react';
import {
  chooseForDuel,
  chosenDeck,
  chosenMercenary,
  fleetDeckAdvice,
  fleetDeckFaults,
} from '../../../profile/fleet/decks.ts';
import { mercenaryFaults } from '../../../rulesets/armada/fleet/mercenary.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Select.tsx';
import type { BerthProps } from '../berth.ts';
import { decksInOrder, describeDeck } from '../cards/catalogue.tsx';
import { sayGain } from '../cards/Mercenaries.tsx';
import { Remarks } from '../cards/Remarks.tsx';
import { colorsIn, useFlagshipFace } from '../faces.ts';
import { roomLink } from '../links.ts';
import { Emblem, Ship } from '../parts/Art.tsx';
import { Chips } from '../parts/Chips.tsx';

interface PickerProps extends BerthProps {
  /** Whether the duel has them. */
  readonly flagships: boolean;
  /** The query of the hangar's room that shows it, for the editors to come back to. Without one, it links to none. */
  readonly back?: string;
}

function MercenaryChoice({ berth: { fleet, progress, change } }: BerthProps): ReactNode {
  const ready = progress.mercenaries.filter((one) => mercenaryFaults(fleet, one).length === 0);
  const chosen = chosenMercenary(fleet, progress);
  if (ready.length === 0) return null;
  return (
    <div className="bay-field">
      <Select
        label={<b>Mercenary</b>}
        choices={[['', 'None'], ...ready.map(({ id, name }) => [id, name] as const)]}
        value={chosen?.id ?? ''}
        onChange={(id) => change(chooseForDuel, { mercenary: id || undefined })}
      />
      {chosen && (
        <p className="bay-hint">
          {sayGain(fleet, chosen)} It is shuffled into your deck, and leaves you for good once it enters play.
        </p>
      )}
    </div>
  );
}

/** What the player takes into a duel. The choice is kept in the profile, where `ownLoadout` reads it. */
export function LoadoutPicker({ berth, flagships, back }: PickerProps): ReactNode {
  const { open, fleet, progress, flagship, change } = berth;
  const face = useFlagshipFace(berth);
  const deck = chosenDeck(fleet, progress);
  const choices = decksInOrder(berth).map((one) => ({
    value: one.name,
    label: one.name,
    art: <Emblem color={colorsIn(fleet, one.cards)[0] ?? 'any'} />,
    note: describeDeck(berth, one),
  }));
  return (
    <section className="panel bay-stack" aria-label="Your fleet">
      <h2>Your fleet</h2>
      {choices.length === 0 ? (
        <p>You have built no deck, so you will be dealt one.</p>
      ) : (
        <Chips
          legend="Deck"
          look="rows"
          choices={choices}
          value={deck?.name ?? ''}
          onChange={(name) => change(chooseForDuel, { deck: name })}
        />
      )}
      {deck && (
        <Remarks faults={fleetDeckFaults(fleet, progress, deck)} advice={fleetDeckAdvice(fleet, progress, deck)} />
      )}
      <MercenaryChoice berth={berth} />
      {flagships && (
        <div className="bay-line">
          <Ship face={face} />
          <p>
            <b>{flagship.name}</b> leads it, with {flagship.attack} attack and {flagship.defense} defense.
          </p>
        </div>
      )}
      {back !== undefined && (
        <div className="bay-buttons">
          <LinkButton icon="pencil" href={roomLink(open, deck ? 'deck' : 'decks', { name: deck?.name, back })}>
            Edit deck
          </LinkButton>
          {flagships && (
            <LinkButton icon="pencil" href={roomLink(open, 'flagship', { back })}>
              Edit flagship
            </LinkButton>
          )}
        </div>
      )}
    </section>
  );
}
