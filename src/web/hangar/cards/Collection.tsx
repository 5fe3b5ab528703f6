import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { owned } from '../../../profile/fleet/progress.ts';
import type { RoomProps } from '../berth.ts';
import { plainFace } from '../faces.ts';
import { Room, tabsOf } from '../parts/Room.tsx';
import { CardTile } from './CardTile.tsx';
import { collectables } from './catalogue.tsx';
import { useCardFilter } from './use-filter.tsx';

export function Collection({ berth, query }: RoomProps): ReactNode {
  const { open, fleet, progress } = berth;
  const all = collectables(fleet);
  const held = all.filter(({ card }) => owned(progress, card.id) > 0);
  const lists = { held, lacking: all.filter((one) => !held.includes(one)), all };
  const { tab, tabs } = tabsOf(
    { berth, query },
    { held: `Mine (${held.length})`, lacking: `Still to win (${lists.lacking.length})`, all: 'All' },
  );
  const { shown, filters, pager } = useCardFilter(berth, lists[tab], 'cards');
  return (
    <Room berth={berth} query={query} title="Collection" lead="Every win adds cards. Press one to read it.">
      <div className="panel bay-stack">
        {tabs}
        {filters}
      </div>
      <ul className="card-grid" aria-label="Cards">
        {shown.map((one) => {
          const { id } = one.card;
          const copies = owned(progress, id);
          return (
            <CardTile key={id} face={plainFace(open, one)} price={one.price} lacking={copies === 0}>
              <p>
                {copies === 0 ? 'Not yet won' : counted(copies, 'copy', 'copies')}{' '}
                {progress.reward?.cards.includes(id) && <mark>New</mark>}
              </p>
            </CardTile>
          );
        })}
      </ul>
      {pager}
    </Room>
  );
}
