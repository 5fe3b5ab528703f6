import type { ReactNode } from 'react';
import { medalsOf } from '../../../rulesets/armada/fleet/flagship.ts';
import type { Fleet } from '../../../rulesets/armada/fleet/fleet.ts';
import { amountOf, shortOf } from '../../../rulesets/armada/fleet/rank.ts';
import type { Medal } from '../../../rulesets/armada/fleet/types.ts';
import type { BerthProps } from '../berth.ts';
import { MedalArt, Meter } from '../parts/Art.tsx';

const METALS = ['bronze', 'silver', 'gold'];

export function nameMedal({ medals }: Fleet, { id, rank }: Medal): string {
  return `${medals.get(id)?.name}, ${METALS[rank - 1] ?? 'not yet earned'}`;
}

/** Every medal of the game, and how near its next rank is. */
export function Medals({ berth: { fleet, standing } }: BerthProps): ReactNode {
  const worn = new Map(medalsOf(fleet, standing).map(({ id, rank }) => [id, rank]));
  return (
    <>
      <p className="bay-hint">
        {fleet.medals.size === 0 ? 'This game has no medals.' : 'Your flagship wears every medal that you earn.'}
      </p>
      <ul className="bay-items bay-medals" aria-label="Medals">
        {[...fleet.medals.values()].map(({ id, fact, steps }) => {
          const rank = worn.get(id) ?? 0;
          const count = steps.at(rank);
          return (
            <li key={id} className="bay-item" data-lacking={rank === 0}>
              <MedalArt medal={{ id, rank }} />
              <div>
                <p>
                  <b>{nameMedal(fleet, { id, rank })}</b>
                </p>
                <p>{count === undefined ? 'At its highest.' : shortOf(standing, { fact, count })}</p>
                {count !== undefined && <Meter value={amountOf(standing, fact) ?? 0} max={count} />}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
