import { type ReactNode, useId } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import { type Deed, obstacle } from './offers.ts';
import type { Hands } from './use-controls.ts';

export function Coin({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <span className="coin">
      {children}
      <span className="unseen"> gold</span>
    </span>
  );
}

interface DeedButtonProps extends Hands {
  readonly deed: Deed;
  /** The letter that presses it. */
  readonly shortcut?: string;
  readonly icon?: IconName;
  readonly primary?: boolean;
  /** For a button with no words. */
  readonly label?: string;
  readonly children?: ReactNode;
}

/** One that cannot be used says why when it is pressed, pointed at or read out. */
export function DeedButton({
  table,
  controls,
  deed,
  shortcut,
  icon,
  primary,
  label,
  children,
}: DeedButtonProps): ReactNode {
  const reason = useId();
  const why = obstacle(table, deed);
  const taught = table.guide !== undefined && why === undefined;
  return (
    <>
      <Button
        kind={primary || taught ? 'primary' : 'plain'}
        icon={icon}
        aria-label={label}
        aria-disabled={why === undefined ? undefined : true}
        aria-describedby={why && reason}
        aria-keyshortcuts={shortcut}
        title={why ?? (shortcut && `Key: ${shortcut.toUpperCase()}`)}
        data-deed={deed.kind}
        data-key={shortcut}
        data-light={taught ? 'ready' : undefined}
        onClick={({ detail }) => (deed.kind === 'fight' ? detail !== 2 && controls.fight() : controls.act(deed))}
      >
        {children}
      </Button>
      <span id={reason} hidden>
        {why}
      </span>
    </>
  );
}
