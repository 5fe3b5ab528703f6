import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { CardFace } from '../../../art/face.ts';
import { moveFocusByArrows } from '../../ui/arrow-keys.ts';
import { Card } from '../../ui/Card.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { StatIcon } from '../table/StatIcon.tsx';

const STATS_IN_A_COLUMN = 5;
const MOST_COLUMNS = 3;

interface StatPickerProps {
  readonly face: CardFace;
  /** The places of the stats that may be named. */
  readonly offered: readonly number[];
  onPick(stat: number): void;
}

/** The card that has been picked up, and a big button for each of its stats. */
export function StatPicker({ face, offered, onPick }: StatPickerProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.querySelector('button')?.focus(), []);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(offered.length / STATS_IN_A_COLUMN));
  return (
    <div className="picker" data-columns={columns} style={{ '--columns': columns } as CSSProperties}>
      <Card face={face} unhurried />
      <ul ref={list} aria-label={`Stats of ${face.title}`} onKeyDown={moveFocusByArrows}>
        {offered.map((place, at) => {
          const { id, name, value, printed, max, lowerIsBetter } = face.stats[place];
          const change = value === printed ? undefined : value > printed ? 'up' : 'down';
          const notes = [change && `${change} from ${printed}`, lowerIsBetter && 'lower is better'];
          return (
            <li key={id}>
              <button
                type="button"
                className="stat-button"
                aria-label={[`${name} ${value}`, ...notes].filter(Boolean).join(', ')}
                style={{ '--fill': max > 0 ? Math.min(1, value / max) : 0 } as CSSProperties}
                onClick={() => onPick(place)}
              >
                {at < 9 && <kbd data-key={at + 1} />}
                <StatIcon id={id} place={place} />
                <span className="stat-name">{name}</span>{' '}
                <strong data-change={change}>
                  {change && <Icon name={change} />}
                  {value}
                </strong>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
