import type { ReactNode } from 'react';
import type { Seat } from '../../../core/ruleset.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { describeFace } from '../../ui/Card.tsx';
import type { GameProps } from '../board.ts';
import { does, whose } from '../seating.ts';
import type { Standing } from '../table/effects/chain.ts';
import { Piece } from '../table/pieces/Piece.tsx';
import { Token } from '../table/pieces/Token.tsx';
import { fitted, monsterSpot, unitFace, zoneSpot } from '../table/spots.ts';
import { rulesOf } from './spots.ts';
import { traitsOf } from './traits.ts';
import type { Controls } from './use-controls.ts';

export interface SideProps extends GameProps {
  readonly view: SkirmishView;
  readonly names: readonly string[];
  readonly seat: Seat;
  readonly controls: Controls;
}

interface LaneProps extends SideProps {
  readonly line: Standing[];
  readonly near?: boolean;
}

/** One side's monsters, as large as their number allows. */
export function Lane({ view, seat, names, controls, line, near, ...art }: LaneProps): ReactNode {
  const table = { view, names };
  return (
    <div
      className={`lane fitted ${near ? 'you' : 'them'}`}
      data-spot={zoneSpot('board', seat)}
      style={fitted(line.length)}
    >
      {line.length === 0 && <p className="no-monsters">{does(table, seat, 'have', 'has')} no monsters</p>}
      <ul aria-label={`${whose(table, seat)} monsters`}>
        {line.map(({ unit, position }) => {
          const spot = monsterSpot(unit.serial);
          const fallen = position === undefined;
          const traits = fallen ? [] : traitsOf(view, seat, position);
          const state = [unit.damage > 0 && `${unit.damage} damage taken`, ...traits.map(({ word }) => word)];
          const label = [describeFace(unitFace(art, unit)).replace(/\.$/, ''), ...state].filter(Boolean).join('. ');
          return (
            <li key={spot} data-spot={spot} data-fallen={fallen} inert={fallen}>
              <Piece spot={spot} className="monster" label={label} controls={controls}>
                <Token {...art} unit={unit} printed={rulesOf(art.game).catalogue.cards[unit.card]} traits={traits} />
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
