import { type ReactNode, useRef, useState } from 'react';
import type { Arrival } from '../../online/trade/protocol.ts';
import type { NamedLot } from '../../profile/trophies/trade.ts';
import { tradeOf } from '../../profile/trophies/trades.ts';
import { CodeForm } from '../online/CodeForm.tsx';
import { NameField, useName } from '../online/NameField.tsx';
import { askToPersist, useProfile } from '../profile/store.ts';
import { goInstead, tradeLink } from '../router.ts';
import { Button } from '../ui/Button.tsx';
import { explain } from '../ui/Failure.tsx';
import { useAttempt } from '../ui/use-attempt.tsx';
import { trader } from './desk.ts';
import { OwnSide } from './OwnSide.tsx';
import { usePeek } from './peek.tsx';
import type { Listed } from './Side.tsx';
import { TradeFrame } from './TradeFrame.tsx';

/** Before a trade: pick an offer, then invite a friend or join one. `code` came from a friend's link. */
export function Begin({ collections, code }: Listed & { readonly code?: string }): ReactNode {
  const [profile, name, peek] = [useProfile(), useName(), usePeek(code)];
  const [give, setGive] = useState<readonly NamedLot[]>([]);
  const [nameless, setNameless] = useState(false);
  const [refused, setRefused] = useState<{ code: string; refusal: Error }>();
  const { attempt, refusal } = useAttempt('The trade did not begin');
  const busy = useRef(false);

  /** `enter` gives the trade's code, unless it has shown why not. */
  function begin(enter: (arrival: Arrival) => Promise<string | undefined>): void {
    setNameless(name === '');
    if (name === '') document.querySelector<HTMLElement>('.name-field input')?.focus();
    if (name === '' || busy.current) return;
    busy.current = true;
    askToPersist();
    attempt(async () => {
      const entered = await enter({ name, give }).finally(() => {
        busy.current = false;
      });
      if (entered !== undefined) goInstead(tradeLink(entered));
    });
  }

  const join = (typed: string): void =>
    begin(async (arrival) => {
      try {
        if (tradeOf(profile, typed) === undefined) await trader.join(typed, arrival);
        return typed;
      } catch (error) {
        return void setRefused({ code: typed, refusal: error as Error });
      }
    });

  if (code !== undefined && peek === undefined) return <TradeFrame title="Trade trophies" lead="Connecting…" />;
  const [inviter, fault] = [refused ? undefined : peek?.inviter, refused ?? peek];
  return (
    <TradeFrame
      title={inviter ? `Trade with ${inviter}` : 'Trade trophies'}
      lead="Nothing changes hands until you have both seen the offers and confirmed."
    >
      <div className="trade-sides">
        <OwnSide collections={collections} profile={profile} give={give} onOffer={setGive} />
        <section className="panel trade-meet" aria-label="Meet your friend">
          <h2>{inviter ? `${inviter} has invited you` : 'Meet your friend'}</h2>
          <NameField
            fault={nameless && name === '' ? 'Type a name first, so that your friend knows you.' : undefined}
          />
          {inviter && code ? (
            <Button kind="primary" icon="next" onClick={() => join(code)}>
              Join the trade
            </Button>
          ) : (
            <>
              <Button kind="primary" icon="people" onClick={() => begin((arrival) => trader.open(arrival))}>
                Invite a friend
              </Button>
              <p className="trade-or">or, if they have invited you</p>
              <CodeForm
                key={fault?.code}
                code={fault?.code}
                refusal={fault?.refusal && explain(fault.refusal)}
                onCode={join}
              />
            </>
          )}
        </section>
      </div>
      {refusal}
    </TradeFrame>
  );
}
