import type { ReactNode } from 'react';
import { series } from '../../../core/words.ts';
import { chooseForDuel, chosenDeck, chosenMercenary, mercenaryAdvice } from '../../../profile/fleet/decks.ts';
import { MERCENARY_RUNG } from '../../../profile/fleet/rewards.ts';
import { ranksOf } from '../../../rulesets/armada/fleet/flagship.ts';
import type { Fleet } from '../../../rulesets/armada/fleet/fleet.ts';
import { mercenaryFaults, priceMercenary } from '../../../rulesets/armada/fleet/mercenary.ts';
import type { Mercenary } from '../../../rulesets/armada/fleet/types.ts';
import { Button } from '../../ui/Button.tsx';
import { usePages } from '../../ui/use-pages.tsx';
import type { BerthProps, RoomProps } from '../berth.ts';
import { useMercenaryFace } from '../faces.ts';
import { MercenaryArt } from '../parts/Art.tsx';
import { Room } from '../parts/Room.tsx';
import { CardTile } from './CardTile.tsx';
import { Remarks } from './Remarks.tsx';

/** What it has that its card has not. */
export function sayGain(fleet: Fleet, { attack, defense, modules }: Mercenary): string {
  const stats = Object.entries({ attack, defense }).flatMap(([stat, more]) => (more > 0 ? `+${more} ${stat}` : []));
  const abilities = ranksOf(fleet, modules).map(({ text }) => `“${text.replace(/\.$/, '')}”`);
  return `Gains ${series([...stats, ...abilities])}.`;
}

interface MercenaryTileProps extends BerthProps {
  /** It must have no fault. */
  readonly mercenary: Mercenary;
  readonly children: ReactNode;
}

export function MercenaryTile({ berth: { open, fleet }, mercenary, children }: MercenaryTileProps): ReactNode {
  return (
    <CardTile face={useMercenaryFace(open, mercenary)} price={priceMercenary(fleet, mercenary)}>
      {children}
    </CardTile>
  );
}

export function Mercenaries({ berth, query }: RoomProps): ReactNode {
  const { fleet, progress, change } = berth;
  const chosen = chosenMercenary(fleet, progress);
  const ready = progress.mercenaries.filter((one) => mercenaryFaults(fleet, one).length === 0);
  const faults = progress.mercenaries.flatMap((one) => mercenaryFaults(fleet, one));
  const deck = chosenDeck(fleet, progress);
  const { shown, pager } = usePages(ready, 'mercenaries');
  return (
    <Room
      berth={berth}
      query={query}
      title="Mercenaries"
      lead="Stronger ships at the same cost, who fight for you once."
    >
      <div className="panel bay-stack">
        <div className="bay-line">
          <MercenaryArt />
          <p>
            {ready.length === 0
              ? `You have none. A win sometimes brings one, and your first on rung ${MERCENARY_RUNG} of the ladder always does.`
              : 'You may shuffle one into your deck. It leaves you the moment it enters play. If you never play it, it stays.'}
          </p>
        </div>
        <Remarks faults={[]} advice={faults} />
      </div>
      <ul className="card-grid" aria-label="Mercenaries">
        {shown.map((one) => (
          <MercenaryTile key={one.id} berth={berth} mercenary={one}>
            <p>{sayGain(fleet, one)}</p>
            <Button
              kind={one === chosen ? 'primary' : 'plain'}
              icon={one === chosen ? 'check' : undefined}
              aria-pressed={one === chosen}
              onClick={() => change(chooseForDuel, { mercenary: one === chosen ? undefined : one.id })}
            >
              {one === chosen ? 'Coming along' : 'Take along'} <span className="unseen">{one.name}</span>
            </Button>
            {one === chosen && deck && (
              <p className="bay-advice" role="status">
                {mercenaryAdvice(fleet, progress, deck)}
              </p>
            )}
          </MercenaryTile>
        ))}
      </ul>
      {pager}
    </Room>
  );
}
