import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';

interface RemarksProps {
  /** What keeps a deck from being played. */
  readonly faults: readonly string[];
  /** What is allowed, but probably not meant. */
  readonly advice: readonly string[];
}

export function Remarks({ faults, advice }: RemarksProps): ReactNode {
  if (faults.length + advice.length === 0) return null;
  return (
    <ul className="bay-remarks" aria-label="Faults and advice">
      {[...new Set([...faults, ...advice])].map((remark) => (
        <li key={remark} className={faults.includes(remark) ? 'bay-fault' : 'bay-advice'}>
          <Icon name={faults.includes(remark) ? 'cross' : 'warning'} /> {remark}
        </li>
      ))}
    </ul>
  );
}
