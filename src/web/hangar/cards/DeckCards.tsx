import { type ReactNode, useState } from 'react';
import { tally } from '../../../core/tally.ts';
import { addRefusal } from '../../../profile/fleet/decks.ts';
import { owned } from '../../../profile/fleet/progress.ts';
import type { FleetDeck } from '../../../profile/fleet/types.ts';
import { type Blueprint, isCollectable } from '../../../rulesets/armada/fleet/fleet.ts';
import { factionsIn } from '../../../rulesets/armada/fleet/loadout.ts';
import { Button } from '../../ui/Button.tsx';
import type { BerthProps } from '../berth.ts';
import { plainFace, useGemmedFaces } from '../faces.ts';
import { GemArt } from '../parts/Art.tsx';
import { Stepper } from '../parts/Stepper.tsx';
import { CardTile } from './CardTile.tsx';
import { blueprintsOf, collectables, costOf } from './catalogue.tsx';
import { useCardFilter } from './use-filter.tsx';

/** What each tab of the deck editor works with. */
export interface DraftProps extends BerthProps {
  readonly deck: FleetDeck;
  edit(changed: Partial<FleetDeck>): void;
  refuse(reason: string): void;
}

const byCost = (a: Blueprint, b: Blueprint): number => costOf(a) - costOf(b) || a.index - b.index;

/** Cards as the deck's gems leave them, each with its count. */
function Grid({ berth, deck, shown, edit, refuse }: DraftProps & { readonly shown: readonly Blueprint[] }): ReactNode {
  const { open, fleet, progress } = berth;
  const gemmed = useGemmedFaces(berth, deck.gems);
  const gems = deck.gems.flatMap(({ id }) => fleet.gems.get(id) ?? []);
  const counts = tally(deck.cards);
  return (
    <ul className="card-grid" aria-label="Cards">
      {shown.map((one) => {
        const { id, title } = one.card;
        const copies = counts.get(id) ?? 0;
        const absent = copies === 0 ? `The deck has no ${title}.` : undefined;
        return (
          <CardTile
            key={id}
            face={gemmed.get(id) ?? plainFace(open, one)}
            price={gemmed.has(id) ? undefined : one.price}
          >
            <span className="bay-set">
              {gems.map((gem) => gem.cards.has(id) && <GemArt key={gem.id} berth={berth} gem={gem} />)}
            </span>
            <Stepper
              subject={title}
              refusal={(by) => (by > 0 ? addRefusal(fleet, progress, deck.cards, one.card) : absent)}
              onStep={(by) =>
                edit({ cards: by > 0 ? [...deck.cards, id] : deck.cards.toSpliced(deck.cards.lastIndexOf(id), 1) })
              }
              onRefuse={refuse}
            >
              <span data-some={copies > 0}>
                <b>{copies}</b> of {owned(progress, id)}
              </span>
            </Stepper>
          </CardTile>
        );
      })}
    </ul>
  );
}

export function DeckCards(draft: DraftProps): ReactNode {
  const { berth, deck, edit } = draft;
  // A card whose last copy is taken out keeps its place, so that nothing moves under a finger.
  const [seen, setSeen] = useState(deck.cards);
  if (deck.cards.some((id) => !seen.includes(id))) setSeen([...seen, ...deck.cards]);
  const shown = blueprintsOf(berth.fleet, new Set(seen)).filter(({ card }) => isCollectable(card));
  const kept = deck.cards.filter((id) => shown.some(({ card }) => card.id === id));
  return (
    <>
      {seen.length === 0 && <p className="panel">This deck is empty. Choose “Add cards” to fill it.</p>}
      {kept.length < deck.cards.length && (
        <Button icon="bin" onClick={() => edit({ cards: kept })}>
          Take out the cards that have left the game
        </Button>
      )}

      <Grid {...draft} shown={shown.sort(byCost)} />
    </>
  );
}

export function AddCards(draft: DraftProps): ReactNode {
  const { berth, deck } = draft;
  const { fleet, progress } = berth;
  const held = collectables(fleet).filter(({ card }) => owned(progress, card.id) > 0);
  const { shown, filters, pager } = useCardFilter(berth, held.sort(byCost), 'cards', factionsIn(fleet, deck.cards)[0]);
  return (
    <>
      <div className="panel bay-stack">{filters}</div>
      <Grid {...draft} shown={shown} />
      {pager}
    </>
  );
}
