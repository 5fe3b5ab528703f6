import type { ReactNode } from 'react';
import { statIcon } from '../../../art/cards/stat-icons.ts';

/** The icon that the cards use for the stat in that place. */
export function StatIcon({ id, place }: { readonly id: string; readonly place: number }): ReactNode {
  const { body, color } = statIcon(id, place);
  const markup = { __html: body };
  return (
    <svg
      className="stat-icon"
      viewBox="0 0 512 512"
      color={color}
      aria-hidden="true"
      dangerouslySetInnerHTML={markup}
    />
  );
}
