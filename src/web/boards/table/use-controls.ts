import { useEffect, useState } from 'react';
import type { Move } from '../../../core/ruleset.ts';
import type { BoardProps } from '../board.ts';
import type { Offers } from './offers.ts';
import type { PieceControls } from './pieces/Piece.tsx';
import { isHeld, type Spot } from './spots.ts';

/** What the player has in hand between moves, and what pressing things does. */
export interface Controls extends PieceControls {
  readonly offers: Offers;
  /** Why the last press did nothing. */
  readonly refusal?: string;
  lift(spot: Spot): void;
  play(move: Move): void;
  putDown(): void;
  skip(): void;
}

/** What differs from table to table. */
interface Habits {
  offersWith(lifted: Spot | undefined): Offers;
  /** Whether what is being shown leads to the player's own next move. */
  readonly acting: boolean;
  skip(): void;
  /** Hears of anything being picked up or put down. */
  onLift?(): void;
}

type Table = Pick<BoardProps<{ readonly turn: number }>, 'view' | 'activity' | 'onMove'>;

/** For a table on which one picks a card up, and then plays it or points it at something. */
export function usePressing({ view, activity, onMove }: Table, { offersWith, acting, skip, onLift }: Habits): Controls {
  const [held, setHeld] = useState<Spot>();
  const [pointedAt, inspect] = useState<Spot>();
  const [refusal, setRefusal] = useState<string>();
  const [early, setEarly] = useState<{ readonly spot: Spot; readonly turn: number }>();
  const lifted = activity === 'choosing' ? held : undefined;
  const offers = offersWith(lifted);

  function lift(spot?: Spot): void {
    setHeld(spot);
    inspect(undefined);
    setRefusal(undefined);
    onLift?.();
  }

  function play(move: Move): void {
    lift();
    onMove(move);
  }

  /** A finger cannot hover, so its first press on a card in the hand only picks the card up, to be read. */
  function press(spot: Spot, byTouch: boolean = false): void {
    const { light, move, futile, note } = offers.get(spot) ?? {};
    if (activity === 'showing') {
      // A quick player's next press is not lost to the last one's animation.
      if (acting) setEarly({ spot, turn: view.turn });
      skip();
    } else if (move !== undefined && !(byTouch && isHeld(spot) && spot !== lifted)) play(move);
    else if (light === 'ready' || light === 'target' || futile !== undefined) lift(spot === lifted ? undefined : spot);
    else {
      // A card in play stays picked up, for another try at a target.
      if (isHeld(lifted)) setHeld(undefined);
      setRefusal(note);
      if (byTouch) inspect(spot === pointedAt ? undefined : spot);
    }
  }

  useEffect(() => {
    if (early === undefined || activity !== 'choosing') return;
    setEarly(undefined);
    if (early.turn !== view.turn || offers.get(early.spot)?.light !== 'ready') return;
    // The hand may have closed up since, so a card there is never played unseen.
    if (isHeld(early.spot)) lift(early.spot);
    else press(early.spot);
  });

  const inspected = pointedAt ?? (isHeld(lifted) ? lifted : undefined);
  return { offers, lifted, inspected, refusal, inspect, press, lift, play, putDown: () => lift(), skip };
}
