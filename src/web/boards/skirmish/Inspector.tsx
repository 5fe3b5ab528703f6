import type { ReactNode } from 'react';
import type { UnitView } from '../../../abilities/perspective/view.ts';
import { faceOf } from '../../../art/face.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { Trait } from '../table/pieces/traits.tsx';
import { Reader } from '../table/Reader.tsx';
import { heldSpot, monsterSpot, type Spot, unitFace } from '../table/spots.ts';
import type { SkirmishProps } from './spots.ts';
import { traitsOf } from './traits.ts';
import type { Controls } from './use-controls.ts';

interface Found {
  readonly unit: UnitView;
  readonly traits: readonly Trait[];
  readonly own: boolean;
}

export function unitAt({ view, seat }: SkirmishProps, spot: Spot | undefined): Found | undefined {
  const held = view.sides[seat].hand?.find((_, slot) => heldSpot(slot) === spot);
  if (held !== undefined) return { unit: held, traits: [], own: true };
  for (const [side, { board }] of view.sides.entries()) {
    const at = board.findIndex(({ serial }) => monsterSpot(serial) === spot);
    if (at >= 0) return { unit: board[at], traits: traitsOf(view, side, at), own: side === seat };
  }
  return undefined;
}

interface InspectorProps {
  readonly table: SkirmishProps;
  readonly controls: Controls;
  /** Shown while nothing is being read, where the inspector has a column of its own. */
  readonly actor: CardIndex | undefined;
}

export function Inspector({ table, controls: { inspected, offers }, actor }: InspectorProps): ReactNode {
  const found = unitAt(table, inspected);
  const face = found ? unitFace(table, found.unit) : actor !== undefined && faceOf(table.game, table.pictures, actor);
  const offer = found && offers.get(inspected ?? '');
  const over = found && (found.own ? 'them' : 'you');
  return <Reader face={face || undefined} unit={found?.unit} traits={found?.traits} lighting={offer} over={over} />;
}
