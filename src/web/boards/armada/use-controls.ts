import { useState } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { Spot } from '../table/spots.ts';
import { type Controls as TableControls, usePressing } from '../table/use-controls.ts';
import { type Pair, pairOf } from './field/camera.ts';
import { offersOf } from './offers.ts';
import { type ArmadaProps, baseSpot, captainSpot } from './spots.ts';

export const PANELS = ['Overview', 'Bases', 'Scrapyard', 'Combat log'] as const;

export interface Panel {
  readonly name: (typeof PANELS)[number];
  /** Whose base or scrapyard. */
  readonly seat: Seat;
}

/** Adds what the player is looking at. */
export interface Controls extends TableControls {
  readonly pair: Pair;
  /** A seat whose fleet has been asked for, in place of one that is fighting. */
  readonly peek?: Seat;
  readonly panel?: Panel;
  openPanel(panel?: Panel): void;
}

export interface Hands {
  readonly table: ArmadaProps;
  readonly controls: Controls;
}

export function useControls(table: ArmadaProps, skip: () => void): Controls {
  const { view, activity, frames } = table;
  const [panel, openPanel] = useState<Panel>();
  const [look, setLook] = useState<{ readonly seat: Seat; readonly shown: number }>();
  const peek = look?.shown === frames.length ? look.seat : undefined;
  const pair = pairOf(table, peek);
  const controls = usePressing(table, {
    offersWith: (lifted) => offersOf(table, lifted),
    acting: view.active === view.viewer && view.phase === 'main',
    skip,
    onLift: () => setLook(undefined),
  });

  /** A plate brings that player's fleet onto the table, or opens the details of one that is there. */
  function visit(seat: Seat): void {
    const { near, far } = pairOf(table);
    const onTable = seat === pair.near || seat === pair.far;
    controls.putDown();
    if (onTable || activity === 'showing' || view.bases[seat].defeated) openPanel({ name: 'Bases', seat });
    else if (seat !== near && seat !== far) setLook({ seat, shown: frames.length });
  }

  function press(spot: Spot, byTouch?: boolean): void {
    const seat = view.bases.findIndex((_, one) => spot === captainSpot(one) || spot === baseSpot(one));
    if (seat >= 0 && controls.offers.get(spot)?.move === undefined) visit(seat);
    else controls.press(spot, byTouch);
  }

  // The card that is picked up stays open while a slot or a plate is pointed at.
  const inspected = controls.inspected?.match(/^(held|monster|flagship)/) ? controls.inspected : controls.lifted;
  return { ...controls, inspected, press, pair, peek, panel, openPanel };
}
