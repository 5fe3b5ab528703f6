import { useLayoutEffect, useState } from 'react';
import type { CardIndex } from '../../../core/ruleset.ts';
import { moveOf } from '../../../rulesets/pantheon/moves.ts';
import type { PantheonView } from '../../../rulesets/pantheon/view.ts';
import type { PieceControls } from '../table/pieces/Piece.tsx';
import type { Spot } from '../table/spots.ts';
import { advance, type Deed, type Offer, obstacle, offersOf } from './offers.ts';
import { type Place, placeAt, placesIn, type RunProps, VACANCY } from './spots.ts';

/** What the player has picked up between moves, and what pressing things does. */
export interface Controls extends PieceControls {
  readonly offers: ReadonlyMap<Spot, Offer>;
  /** The card at `lifted`. */
  readonly held?: Place;
  /** Why the last press did nothing. */
  readonly refusal?: string;
  /** What would be wasted by the fight that has just been asked for. */
  readonly warning?: string;
  /** Does it, or says why not. */
  act(deed: Deed): void;
  /** As `act`, but first warns of any waste. */
  fight(): void;
  lift(spot: Spot): void;
  putDown(): void;
}

export interface Hands {
  readonly table: RunProps;
  readonly controls: Controls;
}

/** Waits until the player can move again, if that is in the same turn: a deed that came too soon, or what follows a purchase. */
type Order = { readonly turn: number } & (
  | { readonly deed: Deed; readonly card: CardIndex | undefined }
  | { readonly bought: CardIndex; readonly onto: number | undefined }
);

/** The card that a deed names by its place. */
function cardOf(view: PantheonView, deed: Deed): CardIndex | undefined {
  if (deed.kind === 'buy') return view.shop[deed.shop]?.card;
  if (deed.kind === 'sell') return view[deed.from][deed.index]?.card;
  if (deed.kind === 'play') return view.hand[deed.hand]?.card;
  return deed.kind === 'move' ? view.army[deed.from]?.card : undefined;
}

function wasteIn(table: RunProps): string | undefined {
  const { view } = table;
  const usable = (place: Place): boolean => obstacle(table, advance(table, place)) === undefined;
  if (placesIn(view, 'hand').some(usable)) return 'Cards in your hand do not fight.';
  return placesIn(view, 'shop').some(usable) && view.gold > 0
    ? `Your ${view.gold} unspent gold will be lost.`
    : undefined;
}

/** Cards can be picked up only `inShop`. Elsewhere, a press reads one. */
export function useControls(table: RunProps, inShop: boolean): Controls {
  const { view, moves, activity, guide, onMove } = table;
  const { turn } = view;
  const [said, say] = useState<Pick<Controls, 'lifted' | 'refusal' | 'warning'>>({});
  const [inspected, inspect] = useState<Spot>();
  const [order, setOrder] = useState<Order>();
  const held = inShop ? placeAt(view, said.lifted) : undefined;
  const offers = inShop ? offersOf(table, held) : new Map<Spot, Offer>();

  function lift(spot?: Spot): void {
    say({ lifted: spot });
    inspect(undefined);
  }

  function act(deed: Deed): void {
    const refusal = obstacle(table, deed);
    if (refusal !== undefined) {
      say({ refusal });
      return;
    }
    lift(undefined);
    if (activity !== 'choosing') {
      if (deed.kind !== 'choose') setOrder({ turn, deed, card: cardOf(view, deed) });
    } else {
      if (deed.kind === 'buy') setOrder({ turn, bought: view.shop[deed.shop].card, onto: deed.onto });
      onMove(moveOf(deed));
    }
  }

  function fight(): void {
    const warning = said.warning === undefined && !guide ? wasteIn(table) : undefined;
    if (warning === undefined) act({ kind: 'fight' });
    else say({ warning });
  }

  function press(spot: Spot, byTouch: boolean = false): void {
    const { deed, light } = offers.get(spot) ?? {};
    if (deed !== undefined) act(deed);
    else if (spot === VACANCY) say({ refusal: 'Pick up a card from your hand or the shop first.' });
    else if (inShop && view.choice === null && spot !== said.lifted && (!guide || light)) lift(spot);
    // A finger cannot hover, so its second press reads the card in full.
    else if (byTouch ? spot !== inspected : !inShop) inspect(spot);
    else lift(undefined);
  }

  useLayoutEffect(() => {
    if (order === undefined || activity === 'showing') return;
    setOrder(undefined);
    if (order.turn !== turn) return;
    if ('deed' in order) {
      if (moves.includes(moveOf(order.deed)) && cardOf(view, order.deed) === order.card) act(order.deed);
      return;
    }
    const place = placesIn(view, 'hand').findLast(({ piece }) => piece.card === order.bought && !piece.merged);
    if (place === undefined || said.lifted !== undefined) return;
    const deed = advance(table, place, order.onto);
    if (order.onto !== undefined && moves.includes(moveOf(deed))) act(deed);
    else if (!guide && offers.get(place.spot)?.light) lift(place.spot);
  });

  return {
    ...said,
    lifted: held?.spot,
    held,
    offers,
    inspected,
    inspect,
    press,
    act,
    fight,
    lift,
    putDown: () => lift(),
  };
}
