import type { ReactNode } from 'react';
import { hasName } from '../../../profile/decks.ts';
import { chosenDeck, fleetDecks, saveFleetDeck } from '../../../profile/fleet/decks.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import type { GemKind, GemLevel } from '../../../rulesets/armada/fleet/gems.ts';
import { complexityOf } from '../../../rulesets/armada/fleet/loadout.ts';
import { complexityCapAt } from '../../../rulesets/armada/fleet/terms.ts';
import { go } from '../../router.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { RoomProps } from '../berth.ts';
import { roomLink } from '../links.ts';
import { GemArt } from '../parts/Art.tsx';

export function sayGem({ filter }: GemKind, { text }: GemLevel): string {
  const gain = `“${text.replace(/\.$/, '')}”`;
  return filter === '' ? `Cards gain ${gain}.` : `A card gains ${gain} if ${filter}.`;
}

export interface Made {
  readonly gem: GemKind;
  readonly level: GemLevel;
}

/** Shows what was made, and offers it to the deck that the player came from, or else to the one in use. */
export function Crafted({ berth, query, gem, level, onClose }: RoomProps & Made & { onClose(): void }): ReactNode {
  const { open, fleet, progress, standing, change } = berth;
  const editor = new URLSearchParams(query.get('back') ?? '');
  const edited = fleetDecks(fleet, progress).find((one) => hasName(one, editor.get('name') ?? ''));
  const deck = edited ?? chosenDeck(fleet, progress);
  const gems = [...(deck?.gems ?? []).filter(({ id }) => id !== gem.id), { id: gem.id, level: level.level }];
  const fits = complexityOf(fleet, gems) <= complexityCapAt(fleet.terms, standing.level);

  function socket({ name, cards }: FleetDeck): void {
    if (fits) change(saveFleetDeck, { name, cards, gems });
    go(roomLink(open, 'deck', { ...(edited && Object.fromEntries(editor)), name, tab: 'gems' }));
  }

  return (
    <Dialog
      title={level.level === 1 ? `You crafted ${gem.name}` : `${gem.name} is level ${level.level}`}
      onClose={onClose}
      actions={
        deck && (
          <Button kind="primary" onClick={() => socket(deck)}>
            {fits ? 'Socket it' : 'See the deck'}
          </Button>
        )
      }
    >
      <div className="bay-crafted">
        <GemArt berth={berth} gem={gem} />
        <p>{sayGem(gem, level)}</p>
        <p className="bay-hint">
          It is yours for good, and works in any deck where you socket it at this level.
          {deck && !fits && ` ${deck.name} has no room for it now.`}
        </p>
      </div>
    </Dialog>
  );
}
