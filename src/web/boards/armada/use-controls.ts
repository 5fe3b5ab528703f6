import { useEffect, useState } from 'react';
import type { Move, Seat } from '../../../core/ruleset.ts';
import type { PieceControls } from '../table/pieces/Piece.tsx';
import type { Spot } from '../table/spots.ts';
import { type Pair, pairOf } from './field/camera.ts';
import { type Offer, offersOf } from './offers.ts';
import { type ArmadaProps, baseSpot, captainSpot, isHeld } from './spots.ts';

export const PANELS = ['Overview', 'Bases', 'Scrapyard', 'Combat log'] as const;

export interface Panel {
  readonly name: (typeof PANELS)[number];
  /** Whose base or scrapyard. */
  readonly seat: Seat;
}

/** What the player has in hand or is looking at between moves, and what pressing things does. */
export interface Controls extends PieceControls {
  readonly offers: ReadonlyMap<Spot, Offer>;
  /** Why the last press did nothing. */
  readonly refusal?: string;
  readonly pair: Pair;
  /** A seat whose fleet has been asked for, in place of one that is fighting. */
  readonly peek?: Seat;
  readonly panel?: Panel;
  openPanel(panel?: Panel): void;
  lift(spot: Spot): void;
  play(move: Move): void;
  putDown(): void;
  skip(): void;
}

export interface Hands {
  readonly table: ArmadaProps;
  readonly controls: Controls;
}

export function useControls(table: ArmadaProps, skip: () => void): Controls {
  const { view, activity, frames, onMove } = table;
  const [held, setHeld] = useState<Spot>();
  const [pointedAt, inspect] = useState<Spot>();
  const [refusal, setRefusal] = useState<string>();
  const [panel, openPanel] = useState<Panel>();
  const [look, setLook] = useState<{ readonly seat: Seat; readonly shown: number }>();
  const [early, setEarly] = useState<{ readonly spot: Spot; readonly turn: number }>();
  const lifted = activity === 'choosing' ? held : undefined;
  const peek = look?.shown === frames.length ? look.seat : undefined;
  const offers = offersOf(table, lifted);
  const pair = pairOf(table, peek);

  function lift(spot?: Spot): void {
    setHeld(spot);
    inspect(undefined);
    setRefusal(undefined);
    setLook(undefined);
  }

  function play(move: Move): void {
    lift();
    onMove(move);
  }

  /** A plate brings that player's fleet onto the table, or opens the details of one that is there. */
  function visit(seat: Seat): void {
    const { near, far } = pairOf(table);
    const onTable = seat === pair.near || seat === pair.far;
    lift();
    if (onTable || activity === 'showing' || view.bases[seat].defeated) openPanel({ name: 'Bases', seat });
    else if (seat !== near && seat !== far) setLook({ seat, shown: frames.length });
  }

  /** A finger cannot hover, so its first press on a card in the hand only picks the card up, to be read. */
  function press(spot: Spot, byTouch: boolean = false): void {
    const { light, move, futile, note } = offers.get(spot) ?? {};
    const seat = view.bases.findIndex((_, one) => spot === captainSpot(one) || spot === baseSpot(one));
    if (move !== undefined && !(byTouch && isHeld(spot) && spot !== lifted)) play(move);
    else if (seat >= 0) visit(seat);
    else if (activity === 'showing') {
      // A quick player's next card is not lost to the last one's animation.
      if (view.active === view.viewer && view.phase === 'main') setEarly({ spot, turn: view.turn });
      skip();
    } else if (light === 'ready' || light === 'target' || futile !== undefined)
      lift(spot === lifted ? undefined : spot);
    else {
      setHeld(undefined);
      setRefusal(note);
      if (byTouch) inspect(spot === pointedAt ? undefined : spot);
    }
  }

  useEffect(() => {
    if (early === undefined || activity !== 'choosing') return;
    setEarly(undefined);
    if (early.turn === view.turn && offers.get(early.spot)?.light === 'ready') lift(early.spot);
  });

  const inspected = pointedAt?.match(/^(held|monster|flagship)/) ? pointedAt : lifted;
  const putDown = (): void => lift();
  return {
    offers,
    lifted,
    inspected,
    refusal,
    pair,
    peek,
    panel,
    openPanel,
    inspect,
    press,
    lift,
    play,
    putDown,
    skip,
  };
}
