import { type ReactNode, useEffect, useState } from 'react';
import { Refusal } from '../../online/refusal.ts';
import { goInstead, tradeLink } from '../router.ts';
import { Loading } from '../ui/Failure.tsx';
import { askTrade, useDesk } from './desk.ts';

interface Peek {
  readonly code: string;
  readonly inviter?: string;
  readonly refusal?: Refusal;
}

/** Who is behind a trade's code, or why it cannot be joined. Undefined until the server has said. */
export function usePeek(code: string | undefined): Peek | undefined {
  const [peek, setPeek] = useState<Peek>();
  const isDue = useDesk().link === 'up' && peek?.code !== code;
  useEffect(() => {
    if (code === undefined || !isDue) return;
    askTrade('trade-peek', { code }).then(
      ({ name }) => setPeek({ code, inviter: name }),
      (refusal) => refusal instanceof Refusal && setPeek({ code, refusal }),
    );
  }, [code, isDue]);
  return peek?.code === code ? peek : undefined;
}

/** For a code that is no room's: goes to its trade if it has one, and otherwise shows `children`. */
export function UnlessTrade({ code, children }: { readonly code: string; readonly children: ReactNode }): ReactNode {
  const [peek, { link }] = [usePeek(code), useDesk()];
  const isTrade = peek !== undefined && ['taken', 'not-now', undefined].includes(peek.refusal?.code);
  useEffect(() => {
    if (isTrade) goInstead(tradeLink(code));
  }, [isTrade, code]);
  return isTrade || (peek === undefined && link !== 'down') ? <Loading /> : children;
}
