/** Rows that look for a kind of card where there can be none. */

import type { Expression } from '../../../abilities/expressions/expression.ts';
import { ASIDE, BOARD, PLAYER } from '../../../abilities/play/unit.ts';
import type { Fault } from '../../../abilities/reading/sense.ts';
import { isPointing } from '../../../abilities/targets.ts';
import type { Mechanics } from '../../../abilities/text/clause.ts';
import { withArticle } from '../../../abilities/text/wording.ts';
import { PLAYED, SELF } from '../../../abilities/triggers.ts';

const NOT_SHIPS = ['structure', 'action', 'environment'];

const typeAmong = (filter: Expression | undefined, types: readonly string[]): string | undefined =>
  types.find((type) => filter?.traits?.some(({ noun }) => noun === type));

/** `kind` is the condition, read as a description of the card that sets the ability off. */
export function findMisplaced({ aim, moment, hears }: Mechanics, kind: Expression | undefined): Fault | undefined {
  const { filter, places, monsters, players, group } = aim;
  if (players && filter !== undefined)
    return ['filter', 'this effect acts on a player, and a filter describes cards. Use "condition".'];
  const heard = typeAmong(kind, NOT_SHIPS);
  if (heard !== undefined && hears !== SELF && moment !== PLAYED)
    return ['condition', `other cards hear that trigger only from ships. For ${withArticle(heard)}, use "played".`];
  const sought = typeAmong(filter, NOT_SHIPS);
  if (sought !== undefined && monsters)
    return ['filter', `this effect acts only on ships, never on ${withArticle(sought)}.`];
  if (isPointing(group)) return undefined;
  if (sought !== undefined && places.every(({ zone }) => zone === BOARD || zone === PLAYER))
    return ['filter', 'a board holds only ships. For structures, use a location such as "enemy structures".'];
  if (typeAmong(filter, ['flagship']) !== undefined && places.every(({ zone }) => zone !== BOARD))
    return ['filter', 'a flagship is only ever on a board or in its own place. Try the effect "assemble flagship".'];
  if (typeAmong(filter, ['ship', 'action', 'environment']) !== undefined && places.every(({ zone }) => zone === ASIDE))
    return [
      'filter',
      'this location holds only structures. To end an environment, use the effect "clear environment".',
    ];
  return undefined;
}
