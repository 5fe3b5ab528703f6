import type { ReactNode } from 'react';
import type { OpenGame } from '../open-game.ts';
import { playLink } from '../screens/plan.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';

/** Stands where there is nothing to show until a match has been played. */
export function Invitation({ open, children }: { readonly open: OpenGame; readonly children: ReactNode }): ReactNode {
  return (
    <div className="invitation">
      <Icon name="trophy" />
      <p>{children}</p>
      <LinkButton kind="primary" icon="play" href={playLink(open)}>
        Play a match
      </LinkButton>
    </div>
  );
}
