import type { ReactNode } from 'react';
import { tally } from '../../../core/tally.ts';
import { counted } from '../../../core/words.ts';
import { energySources } from '../../../profile/fleet/energy.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import type { BerthProps } from '../berth.ts';
import { Emblem } from '../parts/Art.tsx';
import { blueprintsOf, costOf } from './catalogue.tsx';

const DEAREST_COLUMN = 7;

/** A deck's energy curve, and its counts by type and faction. */
export function Makeup({ berth: { fleet }, deck }: BerthProps & { readonly deck: FleetDeck }): ReactNode {
  const cards = blueprintsOf(fleet, deck.cards);
  const columns = Array.from({ length: DEAREST_COLUMN + 1 }, (_, cost) => ({
    label: cost < DEAREST_COLUMN ? String(cost) : `${cost}+`,
    count: cards.filter((card) => Math.min(DEAREST_COLUMN, costOf(card)) === cost).length,
  }));
  const most = Math.max(1, ...columns.map(({ count }) => count));
  const words = columns.map(({ label, count }) => `Cost ${label}: ${count}.`).join(' ');
  const factions = tally(cards.flatMap(({ card }) => card.factions));
  const kinds = [...tally(cards.map(({ kind }) => kind))].sort(([, a], [, b]) => b - a);
  return (
    <div className="bay-makeup">
      <figure>
        <figcaption>Cards by energy cost</figcaption>
        <div className="bay-curve" role="img" aria-label={words}>
          {columns.map(({ label, count }) => (
            <span key={label}>
              <b>{count || ''}</b>
              <i style={{ height: `${(3 * count) / most}rem` }} />
              {label}
            </span>
          ))}
        </div>
      </figure>
      <ul className="bay-purse" aria-label="What it holds">
        {fleet.factions.map(
          ({ id, name, color }) =>
            factions.has(id) && (
              <li key={id}>
                <Emblem color={color} /> {factions.get(id)} {name}
              </li>
            ),
        )}
        {kinds.map(([kind, count]) => (
          <li key={kind}>{counted(count, kind)}</li>
        ))}
        <li>{counted(energySources(fleet, deck.cards).length, 'energy source')}</li>
      </ul>
    </div>
  );
}
