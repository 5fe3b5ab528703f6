import type { ReactNode } from 'react';
import { HOME } from '../router.ts';
import { Screen } from '../ui/Screen.tsx';

/** Stands at the addresses of online play and trading in an edition that has neither. */
export function NoServer(): ReactNode {
  return (
    <Screen title="Not in this copy" back={HOME} scene="night">
      <p className="panel prose">
        Playing and trading online need a Cardwright server, and this copy has none. If a friend sent you a link, open
        that link. Two of you can also take turns on this device.
      </p>
    </Screen>
  );
}
