import { type ReactNode, useId, useState } from 'react';
import { copiesOf } from '../../profile/trophies/copies.ts';
import type { Lot, TradeView } from '../../profile/trophies/trade.ts';
import { lacking, released } from '../../profile/trophies/trades.ts';
import { Invitation } from '../online/Invitation.tsx';
import { useProfile } from '../profile/store.ts';
import { tradeLink } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { trader, useDesk } from './desk.ts';
import { OwnSide } from './OwnSide.tsx';
import { type Listed, Side } from './Side.tsx';
import { TradeFrame } from './TradeFrame.tsx';
import { lotsText } from './words.ts';

const OFFLINE = 'You can confirm once the connection is back.';

/** Why the player cannot confirm now. */
function obstacleTo({ friend, give, get, youConfirmed }: TradeView, short: TradeView['give']): string | undefined {
  if (friend === undefined) return 'Waiting for your friend to join.';
  if (youConfirmed) return `Waiting for ${friend} to confirm. It is safe to close this page and come back.`;
  if (short.length > 0) return `You no longer have ${lotsText(short)} to give. Change your offer.`;
  return give.length + get.length === 0 ? 'Nobody has offered anything yet. Press “Choose trophies”.' : undefined;
}

function promptFor({ friend, round, theyConfirmed }: TradeView, agreed: TradeView | undefined): string {
  if (agreed !== undefined && agreed.round < round) return 'An offer has changed. Look at both again, then confirm.';
  return theyConfirmed ? `${friend} has confirmed. Now it is up to you.` : 'Happy with both offers? Then confirm.';
}

/** An open trade: both offers, and the way to confirm. */
export function Counter({ collections, view }: Listed & { readonly view: TradeView }): ReactNode {
  const { code, friend, give, get, round, youConfirmed, theyConfirmed } = view;
  const profile = released(useProfile(), code);
  /** The view at which the player last pressed Confirm. The question goes away if an offer changes under it. */
  const [agreed, setAgreed] = useState<TradeView>();
  const [asking, setAsking] = useState(false);
  const { attempt, refusal } = useAttempt('That did not work');
  const status = useId();
  const { link } = useDesk();
  const obstacle = obstacleTo(view, lacking(profile, code, give)) ?? (link === 'up' ? undefined : OFFLINE);

  function noteOn({ collection, number }: Lot): string {
    const owned = copiesOf(profile, collection, number);
    return owned === 0 ? 'New to you' : `You already have ${owned}`;
  }
  function ask(): void {
    setAgreed(view);
    setAsking(true);
  }
  function confirm(seen: TradeView): void {
    setAsking(false);
    attempt(() => trader.confirm(seen));
  }

  return (
    <TradeFrame title={friend === undefined ? 'Trade trophies' : `Trade with ${friend}`}>
      <div className="trade-sides">
        {friend === undefined && (
          <div className="panel trade-invite">
            <Invitation code={code} link={tradeLink(code)} />
          </div>
        )}
        <OwnSide
          collections={collections}
          profile={profile}
          give={give}
          confirmed={youConfirmed}
          onOffer={(lots) => attempt(() => trader.offer(code, lots))}
        />
        {friend !== undefined && (
          <Side
            collections={collections}
            side="them"
            title={`${friend} gives`}
            lots={get}
            empty="Nothing yet"
            confirmed={theyConfirmed && `${friend} has confirmed`}
            noteOn={noteOn}
          />
        )}
      </div>
      <div className="panel trade-bar">
        <p id={status} role="status">
          {friend !== undefined && <span className="unseen">{`${friend} offers ${lotsText(get)}. `}</span>}
          {obstacle ?? promptFor(view, agreed)}
        </p>
        <div className="actions">
          <Button kind="primary" icon="check" blockedBy={obstacle && status} onClick={ask}>
            Confirm the trade
          </Button>
          <Button icon="cross" onClick={() => attempt(() => trader.cancel(code))}>
            Call it off
          </Button>
        </div>
      </div>
      {asking && agreed?.round === round && obstacle === undefined && (
        <Dialog
          title="Make this trade?"
          dismiss="Not yet"
          onClose={() => setAsking(false)}
          actions={
            <Button kind="primary" icon="check" onClick={() => confirm(agreed)}>
              Yes, trade
            </Button>
          }
        >
          <p>
            You give <strong>{lotsText(agreed.give)}</strong>.
          </p>
          <p>
            You get <strong>{lotsText(agreed.get)}</strong>.
          </p>
          <p>Once you have both confirmed, it cannot be undone.</p>
        </Dialog>
      )}
      {refusal}
    </TradeFrame>
  );
}
