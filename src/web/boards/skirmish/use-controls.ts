import { useEffect, useState } from 'react';
import type { Move } from '../../../core/ruleset.ts';
import type { PieceControls } from '../table/pieces/Piece.tsx';
import type { Spot } from '../table/spots.ts';
import { movesOfKind, type Offer, offersOf } from './offers.ts';
import type { SkirmishProps } from './spots.ts';

/** What the player has in hand between moves, and what pressing things does. */
export interface Controls extends PieceControls {
  readonly offers: ReadonlyMap<Spot, Offer>;
  /** Why the last press did nothing. */
  readonly refusal?: string;
  /** A finger cannot hover, so its first press on a card in the hand only picks the card up, to be read. */
  press(spot: Spot, byTouch?: boolean): void;
  play(move: Move): void;
  putDown(): void;
  attackWithAll(): void;
  skip(): void;
}

/** Holds only for the turn in which it was given. */
type Order = { readonly turn: number } & ({ readonly press: Spot } | { readonly allAttack: 'shown' | 'skipped' });

export function useControls(props: SkirmishProps): Controls {
  const { view, seat, moves, activity, onMove, onSkip } = props;
  const [lifted, setLifted] = useState<Spot>();
  const [pointedAt, inspect] = useState<Spot>();
  const [refusal, setRefusal] = useState<string>();
  const [order, setOrder] = useState<Order>();
  const offers = offersOf(props, lifted);
  const inspected = pointedAt ?? (lifted?.startsWith('held') ? lifted : undefined);
  const { turn } = view;

  function putDown(): void {
    setLifted(undefined);
    inspect(undefined);
    setRefusal(undefined);
  }

  function play(move: Move): void {
    putDown();
    onMove(move);
  }

  function skip(): void {
    if (order && 'allAttack' in order) setOrder({ ...order, allAttack: 'skipped' });
    onSkip();
  }

  function press(spot: Spot, byTouch: boolean = false): void {
    if (activity === 'showing') {
      // A quick player's next attack is not lost to the last one's animation.
      if (view.active === seat && spot.startsWith('monster') && !order) setOrder({ turn, press: spot });
      skip();
      return;
    }
    const { light, move, note } = offers.get(spot) ?? {};
    const reading = byTouch && spot.startsWith('held') && spot !== lifted;
    if (move !== undefined && !reading) {
      play(move);
      return;
    }
    const usable = light === 'ready' || light === 'target';
    if (usable) setLifted(spot === lifted ? undefined : spot);
    else if (lifted?.startsWith('held')) setLifted(undefined);
    setRefusal(usable ? undefined : note);
    inspect(byTouch && (reading || !usable) && spot !== inspected ? spot : undefined);
  }

  useEffect(() => {
    if (order === undefined) return;
    if (order.turn !== turn) setOrder(undefined);
    else if (activity === 'choosing') {
      const attack = movesOfKind(moves, 'attack').find(({ target }) => target === null);
      if ('allAttack' in order && attack !== undefined) {
        play(attack.move);
        return;
      }
      setOrder(undefined);
      if ('press' in order && view.choice === null && offers.get(order.press)?.light) press(order.press);
    }
  });

  // Skip, pressed during an attack with all, passes over each of the attacks.
  const hurried = order !== undefined && 'allAttack' in order && order.allAttack === 'skipped' && order.turn === turn;
  const shown = props.frames.length;
  useEffect(() => {
    if (hurried && shown > 0) onSkip();
  }, [hurried, shown, onSkip]);

  const attackWithAll = (): void => setOrder({ turn, allAttack: 'shown' });
  return { offers, lifted, inspected, refusal, inspect, press, play, putDown, attackWithAll, skip };
}
