import './invitation.css';
import type { ReactNode } from 'react';
import { Icon } from '../ui/Icon.tsx';
import type { Link } from './connection.ts';

export const LINK_TROUBLES: Partial<Record<Link, string>> = {
  down: 'No connection. Trying again…',
  outdated: 'Cardwright has been updated. Reload this page to go on.',
};

/** Says when the server is out of reach, and shows nothing otherwise. */
export function LinkNotice({ link }: { readonly link: Link }): ReactNode {
  const trouble = LINK_TROUBLES[link];
  return (
    trouble && (
      <p className="link-notice" role="alert">
        <Icon name="warning" /> {trouble}
      </p>
    )
  );
}
