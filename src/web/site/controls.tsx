import '../online/way-back.css';
import type { ReactNode } from 'react';
import { useStoreState } from '../profile/store.ts';
import { Button } from '../ui/Button.tsx';
import { applyUpdate, install, useSite } from './keeper.ts';

/** Belongs on menus only. While storage fails, a reload would lose what the tab holds, so it offers none. */
export function NewVersion(): ReactNode {
  const { update, hasOtherTabs } = useSite();
  const { failing } = useStoreState();
  if (update === undefined || failing) return null;
  return (
    <ul className="panel way-back" aria-label="Updates">
      <li>
        <p role="status">
          {hasOtherTabs
            ? 'The game is also open in another tab or window. Close that one, then press Update again.'
            : 'A new version is ready. Your matches and trophies are kept.'}
        </p>
        <Button icon="download" onClick={() => applyUpdate(update)}>
          Update
        </Button>
      </li>
    </ul>
  );
}

export function InstallButton(): ReactNode {
  return (
    useSite().offer && (
      <Button icon="download" onClick={install}>
        Install
      </Button>
    )
  );
}

export function OfflineStatus(): ReactNode {
  return useSite().isKept && <p>Ready to play offline.</p>;
}
