import { useEffect, useState } from 'react';
import { type Controls as TableControls, usePressing } from '../table/use-controls.ts';
import { movesOfKind, offersOf } from './offers.ts';
import type { SkirmishProps } from './spots.ts';

export interface Controls extends TableControls {
  attackWithAll(): void;
}

export interface Hands {
  readonly table: SkirmishProps;
  readonly controls: Controls;
}

export function useControls(table: SkirmishProps, hurry: () => void): Controls {
  const { view, seat, moves, activity } = table;
  /** An attack with all, which holds only for its turn. Skip, pressed during one, passes over each of its attacks. */
  const [raid, setRaid] = useState<{ readonly turn: number; readonly skipped?: boolean }>();
  const controls = usePressing(table, {
    offersWith: (lifted) => offersOf(table, lifted),
    acting: view.active === seat && raid === undefined,
    skip(): void {
      setRaid(raid && { ...raid, skipped: true });
      hurry();
    },
  });

  useEffect(() => {
    if (raid === undefined || (raid.turn === view.turn && activity !== 'choosing')) return;
    const attack = movesOfKind(moves, 'attack').find(({ target }) => target === null);
    if (raid.turn !== view.turn || attack === undefined) setRaid(undefined);
    else {
      controls.play(attack.move);
      if (raid.skipped) hurry();
    }
  });

  return { ...controls, attackWithAll: () => setRaid({ turn: view.turn }) };
}
