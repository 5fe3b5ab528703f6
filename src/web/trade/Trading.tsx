import type { ReactNode } from 'react';
import { tidyCode } from '../../online/codes.ts';
import { tradeOf } from '../../profile/trophies/trades.ts';
import { useHosting } from '../online/hosting.ts';
import { useProfile } from '../profile/store.ts';
import { useCollections } from '../trophies/use-collections.ts';
import { Loading } from '../ui/Failure.tsx';
import { Begin } from './Begin.tsx';
import { Counter } from './Counter.tsx';
import { useDesk } from './desk.ts';
import { Ended, Stranded } from './Endings.tsx';
import { TradeFrame } from './TradeFrame.tsx';

/** The trade with that code, at whatever stage it is; or the start of a new one. */
export function Trading({ code: typed }: { readonly code?: string }): ReactNode {
  const [profile, collections, { views }, hosting] = [useProfile(), useCollections(), useDesk(), useHosting()];
  if (collections === undefined) return <Loading />;
  const code = tidyCode(typed ?? '');
  const [trade, view] = [tradeOf(profile, code), hosting?.online === false ? 'unknown' : views.get(code)];
  if (trade?.ending) return <Ended key={code} {...trade} collections={collections} code={code} ending={trade.ending} />;
  if (trade?.pledge && view === 'unknown') return <Stranded {...trade} code={code} pledge={trade.pledge} />;
  if (hosting?.online === false) {
    return <TradeFrame title="Trade trophies" lead="Online play is off here, so there is no trading." />;
  }
  if (trade === undefined || view === 'unknown')
    return <Begin key={code} collections={collections} code={code || undefined} />;
  if (view === undefined) return <TradeFrame title="Trade trophies" lead="Connecting…" />;
  return <Counter key={code} collections={collections} view={view} />;
}
