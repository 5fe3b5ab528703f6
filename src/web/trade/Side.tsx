import { type ReactNode, useId } from 'react';
import type { NamedLot } from '../../profile/trophies/trade.ts';
import type { ShownCollection } from '../../server/published.ts';
import { Icon } from '../ui/Icon.tsx';

export interface Listed {
  readonly collections: readonly ShownCollection[];
}

interface LotRowProps extends Listed {
  readonly lot: NamedLot;
  readonly note?: string;
  /** In place of the count. */
  readonly children?: ReactNode;
}

export function LotRow({ collections, lot, note, children }: LotRowProps): ReactNode {
  const picture = collections.find(({ id }) => id === lot.collection)?.trophies[lot.number - 1]?.picture;
  return (
    <li className={lot.count > 0 ? 'lot offered' : 'lot'}>
      <span className="lot-art">{picture ? <img src={picture} alt="" loading="lazy" /> : <Icon name="trophy" />}</span>
      <p>
        <strong>{lot.name}</strong> {picture ? note : 'Its game is not open here. Your profile keeps it all the same.'}
      </p>
      {children ?? (lot.count > 1 && <span className="trophy-badge">{lot.count} copies</span>)}
    </li>
  );
}

interface SideProps extends Listed {
  readonly side: 'you' | 'them';
  readonly title: string;
  readonly lots: readonly NamedLot[];
  /** Said when there are no lots. */
  readonly empty?: string;
  /** Said at the top once this side has confirmed. */
  readonly confirmed?: string | false;
  readonly children?: ReactNode;
  noteOn?(lot: NamedLot): string;
}

/** What one person gives. */
export function Side({ collections, side, title, lots, empty, confirmed, noteOn, children }: SideProps): ReactNode {
  const heading = useId();
  return (
    <section className={`panel trade-side ${side}`} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {confirmed && (
        <p className="trade-confirmed">
          <Icon name="check" /> {confirmed}
        </p>
      )}
      {lots.length === 0 ? (
        <p className="trade-empty">{empty ?? 'Nothing'}</p>
      ) : (
        <ul className="lots">
          {lots.map((lot) => (
            <LotRow key={`${lot.collection} ${lot.number}`} collections={collections} lot={lot} note={noteOn?.(lot)} />
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}
