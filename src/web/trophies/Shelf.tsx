import type { ReactNode } from 'react';
import { copiesOf } from '../../profile/trophies/copies.ts';
import { isOf, tradesOf } from '../../profile/trophies/trades.ts';
import { deedProgress } from '../../profile/trophies/words.ts';
import { useProfile } from '../profile/store.ts';
import { type Origin, trophyLink } from '../router.ts';
import { moveFocusByArrows } from '../ui/arrow-keys.ts';
import type { Exhibit } from './TrophyPage.tsx';

function Niche({ collection, trophy, origin }: Exhibit & { readonly origin: Origin }): ReactNode {
  const profile = useProfile();
  const { number, name, picture, deed } = trophy;
  const copies = copiesOf(profile, collection.id, number);
  const figure = (
    <span className="niche-art">
      <img src={picture} alt="" loading="lazy" />
      <span className="niche-number">{number}</span>
      {copies > 1 && <span className="trophy-badge">{copies} copies</span>}
    </span>
  );
  if (copies > 0) {
    return (
      <a className="plaque niche" href={trophyLink(origin, collection.id, number)}>
        {figure}
        <strong>{name}</strong>
        {deed && <span>{deed.text}</span>}
      </a>
    );
  }
  const isPledged = tradesOf(profile).some(({ pledge }) =>
    pledge?.give.some((lot) => isOf(lot, { collection: collection.id, number })),
  );
  const progress = deedProgress(profile, collection.id, trophy);
  return (
    <div className="niche locked">
      {figure}
      <strong>{deed ? 'Locked' : isPledged ? 'Set aside for a trade' : 'Not found yet'}</strong>
      {deed && <span>{deed.text}</span>}
      {progress && (
        <span className="niche-progress">
          <progress value={progress.done} max={progress.goal} aria-hidden="true" />
          {progress.text}
        </span>
      )}
    </div>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly lead: string;
  readonly exhibits: readonly Exhibit[];
  readonly origin: Origin;
}

/** The player's own stand first, where they need no looking for. */
export function Shelf({ title, lead, exhibits, origin }: ShelfProps): ReactNode {
  const profile = useProfile();
  const owned = ({ collection, trophy }: Exhibit): number => Math.sign(copiesOf(profile, collection.id, trophy.number));
  if (exhibits.length === 0) return null;
  return (
    <section className="panel trophy-shelf">
      <h2>{title}</h2>
      <p>{lead}</p>
      <ul onKeyDown={moveFocusByArrows}>
        {exhibits
          .toSorted((a, b) => owned(b) - owned(a))
          .map((exhibit) => (
            <li key={exhibit.trophy.number}>
              <Niche {...exhibit} origin={origin} />
            </li>
          ))}
      </ul>
    </section>
  );
}
