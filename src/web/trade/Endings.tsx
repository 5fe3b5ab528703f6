import { type ReactNode, useEffect } from 'react';
import { unlocksOf } from '../../profile/trophies/copies.ts';
import type { Deal, Ending } from '../../profile/trophies/trade.ts';
import { abandon, markEnding, wentThrough } from '../../profile/trophies/trades.ts';
import { changeAtOnce, updateProfile } from '../profile/store.ts';
import { goInstead, tradeLink, trophyLink } from '../router.ts';
import { UnlockScreen } from '../trophies/UnlockScreen.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { type Listed, Side } from './Side.tsx';
import { TradeFrame } from './TradeFrame.tsx';
import { lotsText } from './words.ts';

interface TradeProps {
  readonly code: string;
  readonly friend?: string;
}

function WaysOn(): ReactNode {
  return (
    <div className="actions">
      <LinkButton kind="primary" icon="trophy" href={trophyLink()}>
        Trophy Room
      </LinkButton>
      <LinkButton icon="people" href={tradeLink()}>
        New trade
      </LinkButton>
    </div>
  );
}

export function Ended({ collections, code, friend, ending }: Listed & TradeProps & { ending: Ending }): ReactNode {
  const unlocks = ending.seen ? [] : unlocksOf(ending.got, collections);
  const isTold = unlocks.length === 0;
  useEffect(() => {
    if (isTold) void updateProfile((profile) => markEnding(profile, code, 'seen'));
  }, [isTold, code]);
  if (!wentThrough(ending)) {
    return (
      <TradeFrame title="The trade was called off" lead="Nothing changed hands. You keep all your trophies.">
        <WaysOn />
      </TradeFrame>
    );
  }
  return (
    <TradeFrame title="Trade complete!" lead={`You traded with ${friend}.`}>
      <div className="trade-sides">
        <Side collections={collections} side="you" title="You gave" lots={ending.gave} />
        <Side collections={collections} side="them" title="You got" lots={ending.got} />
      </div>
      <WaysOn />
      {!isTold && (
        <UnlockScreen
          unlocks={unlocks}
          source={`From your trade with ${friend}.`}
          onClose={() => changeAtOnce((profile) => markEnding(profile, code, 'seen'))}
        />
      )}
    </TradeFrame>
  );
}

/** For a confirmed trade that the server has no record of. */
export function Stranded({ code, friend, pledge }: TradeProps & { readonly pledge: Deal }): ReactNode {
  async function takeBack(): Promise<void> {
    const now = Date.now();
    await updateProfile((profile) => abandon(profile, code, now));
    goInstead(trophyLink());
  }
  return (
    <TradeFrame title="This trade cannot be found">
      <div className="panel prose">
        <p>
          You agreed to give {friend} <strong>{lotsText(pledge.give)}</strong> for{' '}
          <strong>{lotsText(pledge.get)}</strong>. Cardwright here has no record of how that ended. It may have run out
          of time.
        </p>
        <p>Did you make it at another address? Then open Cardwright there to finish it.</p>
        <p>If not, take back what you set aside. Should the trade turn up after all, it will be put right.</p>
        <Button kind="primary" icon="undo" onClick={takeBack}>
          Take my trophies back
        </Button>
      </div>
    </TradeFrame>
  );
}
