import type { ReactNode } from 'react';
import type { UnitView } from '../../../abilities/table-view.ts';
import { faceOf } from '../../../art/face.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { Card } from '../../ui/Card.tsx';
import { heldSpot, monsterSpot, type SkirmishProps, type Spot, unitFace } from './spots.ts';
import { Glossary, type Trait, termsIn, traitsOf } from './traits.tsx';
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

/** A card at full size, with its words explained. A screen reader has the card from its label. */
export function Inspector({ table, controls: { inspected, offers }, actor }: InspectorProps): ReactNode {
  const found = unitAt(table, inspected);
  const face = found ? unitFace(table, found.unit) : actor !== undefined && faceOf(table.game, table.pictures, actor);
  if (!face) {
    return (
      <div className="inspector" aria-hidden="true">
        <span className="inspector-hint plate">Point at any card to read it here.</span>
      </div>
    );
  }
  const { traits = [], unit, own } = found ?? {};
  const terms = termsIn(face).filter((term) => !traits.includes(term));
  const offer = found && offers.get(inspected ?? '');
  const defense = (unit?.stats[1] ?? 0) + (unit?.damage ?? 0);
  return (
    <div className="inspector" data-over={found && (own ? 'them' : 'you')} aria-hidden="true">
      <Card face={face} />
      <div className="notes plate">
        {offer && <strong data-lit={offer.light !== undefined}>{offer.note}</strong>}
        {unit !== undefined && unit.damage > 0 && (
          <span>{`Damaged: ${unit.stats[1]} of ${defense} defense left.`}</span>
        )}
        <Glossary traits={[...traits, ...terms]} />
      </div>
    </div>
  );
}
