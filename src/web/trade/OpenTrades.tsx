import '../online/way-back.css';
import type { ReactNode } from 'react';
import type { TradeRecord } from '../../profile/trophies/trade.ts';
import { tradesOf, wentThrough } from '../../profile/trophies/trades.ts';
import { HAS_SERVER } from '../edition.ts';
import { useProfile } from '../profile/store.ts';
import { tradeLink } from '../router.ts';
import { LinkButton } from '../ui/Button.tsx';
import { lotsText } from './words.ts';

function newsOf({ friend, pledge, ending }: TradeRecord): string {
  if (friend === undefined) return 'Your trade is waiting for a friend to join.';
  const yours = `Your trade with ${friend}`;
  if (ending) return wentThrough(ending) ? `${yours} went through.` : `${yours} was called off. You have lost nothing.`;
  return `${yours} is not finished.${pledge?.give.length ? ` Set aside for it: ${lotsText(pledge.give)}.` : ''}`;
}

/** The way back to each trade that is open, or whose end is news. `pressing` leaves out those not yet confirmed. */
export function OpenTrades({ pressing = false }: { readonly pressing?: boolean }): ReactNode {
  const shown = tradesOf(useProfile()).filter(({ pledge, abandoned, ending }) =>
    ending ? !ending.seen : pledge || !(abandoned || pressing),
  );
  if (shown.length === 0 || !HAS_SERVER) return null;
  return (
    <ul className="panel way-back" aria-label="Your trades">
      {shown.map((trade) => (
        <li key={trade.code}>
          <p>{newsOf(trade)}</p>
          <LinkButton kind="primary" icon="trophy" href={tradeLink(trade.code)}>
            {trade.ending ? 'See the trade' : 'Return to the trade'}
          </LinkButton>
        </li>
      ))}
    </ul>
  );
}
