import type { Card } from '../../../core/cards.ts';
import { studioLink } from '../../router.ts';

/** The address of a card's row in the grid. A card from another sheet leads to the grid as it was left. */
export function cardLink(project: string, { row }: Pick<Card, 'row'>): string {
  const place = new URLSearchParams({ sheet: 'cards', row: String(row), column: 'name' });
  return studioLink(project, 'design', row > 0 ? place : undefined);
}
