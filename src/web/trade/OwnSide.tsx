import { type ReactNode, useId, useState } from 'react';
import { MOST_COPIES, MOST_LOTS } from '../../online/trade/protocol.ts';
import type { Profile } from '../../profile/profile.ts';
import { copiesOf } from '../../profile/trophies/copies.ts';
import type { Lot, NamedLot } from '../../profile/trophies/trade.ts';
import { isOf } from '../../profile/trophies/trades.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { type Listed, LotRow, Side } from './Side.tsx';

interface OfferProps extends Listed {
  /** With whatever this trade has set aside counted as the player's. */
  readonly profile: Profile;
  readonly give: readonly NamedLot[];
  onOffer(give: readonly NamedLot[]): void;
}

const NO_STOCK = 'You have no treasures to give yet. Every match you win brings one.';
const FULL = `One trade holds up to ${MOST_LOTS} kinds.`;

function Picker({ collections, profile, give, onOffer, onClose }: OfferProps & { onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(give);
  const limit = useId();
  const stock = collections.flatMap(({ id: collection, trophies }) =>
    trophies.flatMap(({ number, name, deed }) => {
      const owned = deed === undefined ? copiesOf(profile, collection, number) : 0;
      const count = Math.min(owned, draft.find((lot) => isOf(lot, { collection, number }))?.count ?? 0);
      return owned > 0 ? { owned, lot: { collection, number, name, count } } : [];
    }),
  );
  const chosen = stock.flatMap(({ lot }) => (lot.count > 0 ? lot : []));
  const change = (lot: NamedLot, by: number): void =>
    setDraft([...draft.filter((other) => !isOf(other, lot)), { ...lot, count: lot.count + by }]);
  const done = (
    <Button kind="primary" icon="check" onClick={() => onOffer(chosen)}>
      Done
    </Button>
  );
  return (
    <Dialog title="What will you give?" dismiss="Cancel" actions={done} onClose={onClose}>
      <p id={limit}>
        {stock.length === 0 ? NO_STOCK : chosen.length < MOST_LOTS ? 'Press + beside each one to give.' : FULL} Trophies
        earned by a deed stay with you.
      </p>
      <ul className="lots">
        {stock.map(({ owned, lot }) => {
          const isFull = lot.count >= Math.min(owned, MOST_COPIES) || (lot.count === 0 && chosen.length >= MOST_LOTS);
          return (
            <LotRow
              key={`${lot.collection} ${lot.number}`}
              collections={collections}
              lot={lot}
              note={`You have ${owned}`}
            >
              <span className="lot-count">
                <Button
                  icon="minus"
                  aria-label={`Take back one ${lot.name}`}
                  blockedBy={lot.count === 0 ? limit : undefined}
                  onClick={() => change(lot, -1)}
                />
                <output aria-label={`Copies of ${lot.name} to give`}>{lot.count}</output>
                <Button
                  icon="plus"
                  aria-label={`Add one ${lot.name}`}
                  blockedBy={isFull ? limit : undefined}
                  onClick={() => change(lot, 1)}
                />
              </span>
            </LotRow>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** The player's offer, and the way to change it. */
export function OwnSide({ confirmed, ...offer }: OfferProps & { readonly confirmed?: boolean }): ReactNode {
  const { collections, profile, give, onOffer } = offer;
  const [picking, setPicking] = useState(false);
  function noteOn({ collection, number, count }: Lot): string {
    const left = copiesOf(profile, collection, number) - count;
    if (left < 0) return 'You no longer have enough';
    return left > 0 ? `You will still have ${left}` : count === 1 ? 'Your only copy' : 'All that you have';
  }
  function pick(chosen: readonly NamedLot[]): void {
    setPicking(false);
    onOffer(chosen);
  }
  return (
    <Side
      collections={collections}
      side="you"
      title="You give"
      lots={give}
      empty="Nothing yet. You can choose now or later."
      confirmed={confirmed && 'You have confirmed'}
      noteOn={noteOn}
    >
      <Button icon={give.length === 0 ? 'plus' : 'pencil'} onClick={() => setPicking(true)}>
        {give.length === 0 ? 'Choose trophies' : 'Change my offer'}
      </Button>
      {picking && <Picker {...offer} onOffer={pick} onClose={() => setPicking(false)} />}
    </Side>
  );
}
