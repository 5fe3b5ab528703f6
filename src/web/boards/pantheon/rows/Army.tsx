import type { ReactNode } from 'react';
import { placesIn } from '../spots.ts';
import type { Hands } from '../use-controls.ts';
import { Row, Strength } from './Row.tsx';

/** The player's army as it stands, away from the shop and the fight. */
export function Army({ table, controls, notice }: Hands & { readonly notice?: ReactNode }): ReactNode {
  return (
    <Row
      art={table}
      name="army"
      label="Your army"
      heading="Your army"
      aside={<Strength pieces={table.view.army} />}
      entries={placesIn(table.view, 'army')}
      controls={controls}
      notice={notice}
    />
  );
}
