/** Rows whose every cell is valid, but which would not do what their designer must have meant. */

import type { Row } from '../../core/reading/sheet.ts';
import { type Dialect, hasShop } from '../dialect.ts';
import { type EffectDefinition, FALLEN, ON_BOARD } from '../effects/effect.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Place } from '../locations.ts';
import { BOARD, GONE, PLAYER } from '../play/unit.ts';
import { isPointing } from '../targets.ts';
import type { Mechanics } from '../text/clause.ts';
import { DIES, ENEMIES, isShopping, KILLS, LEAVES, MOMENTS, SELF } from '../triggers.ts';

export type Fault = readonly [column: string, message: string];

/** Whether the position names a card that the trigger has just seen die. */
function aimsAtTheDead({ moment, hears, aim: { group } }: Mechanics): boolean {
  if (moment === KILLS) return group === 'foe';
  return (moment === DIES || moment === LEAVES) && (group === 'cause' || (group === 'this' && hears === SELF));
}

export function onePlayerAdvice({ mine }: Place, consequence: string): string {
  return `this is one player, ${consequence}. For their monsters too, write "${mine ? 'me | my board' : 'enemy | enemy board'}".`;
}

function findFault(ability: Mechanics, { word, hostile }: EffectDefinition, { combat }: Dialect): Fault | undefined {
  const { aim, hears, effect } = ability;
  const { group, pick, places, filter, zones, players } = aim;
  if (aimsAtTheDead(ability) && ((zones >> GONE) & 1) === 0)
    return ['position', `"${group}" has died by then, so "${word}" would do nothing to it. Aim at another card.`];
  if (aim.exchanges && group === 'this')
    return ['position', `"${word}" is between this card and another. Aim at another.`];
  if (aim.exchanges && hears === SELF && /^(dies|sold|bought|merged)$/.test(MOMENTS[ability.moment].word))
    return ['trigger', `this card is not on the board then, so "${word}" would do nothing. Try "buff".`];
  if (group === 'this' && hears !== SELF && filter?.printed) {
    const advice = 'To test the card that sets the ability off, move it to "condition".';
    return ['filter', `the filter describes the target, which here is this card itself. ${advice}`];
  }
  if (hostile && (group === 'this' || (places.length > 0 && places.every(({ mine }) => mine))))
    return ['location', `"${word}" does nothing to its owner's own cards. Use "enemy board".`];
  if ((group === 'cause' || group === 'foe') && (zones & (ON_BOARD | FALLEN)) === 0)
    return ['position', `"${group}" has been played by then, and "${word}" acts only on a hand or deck.`];
  const ranked = pick === 'first' || pick === 'last' || (aim.by !== undefined && aim.by.stat !== 'defense');
  if (ranked && places.some(({ zone }) => zone === PLAYER))
    return ['position', `"${pick}" cannot rank players that way. Use a location with only cards in it.`];
  const atPlayers = places.filter(({ zone }) => zone === PLAYER).length;
  for (const { id, only } of effect.gauges ?? []) {
    if (only === PLAYER && (atPlayers === 0 || atPlayers < places.length))
      return ['location', `a card has no ${id}. Use a player, such as "me".`];
    if (only === BOARD && atPlayers > 0) return ['location', `a player has no ${id}. Use a board.`];
  }
  if (players || isPointing(group) || !combat) return undefined;
  if (atPlayers === places.length && filter !== undefined)
    return [
      'filter',
      'a filter describes cards, and this location is a player. Add a board to it, or use "condition".',
    ];
  if (atPlayers === 1 && places.length === 1 && !places[0].wide && pick !== undefined)
    return ['location', onePlayerAdvice(places[0], `so "${pick}" has nothing to pick from`)];
  const named = pick !== undefined && places.every(({ mine }) => !mine);
  if (atPlayers > 0 && filter !== undefined && !named && !/^it is (un)?damaged$/.test(filter.text))
    return ['filter', 'this filter would test the player too. Give the player a row of their own, with no filter.'];
  if (atPlayers > 0 && effect.onCardsOnly)
    return ['location', 'a player has no attack. Use a board, or change only health, as in "+2 health".'];
  return undefined;
}

/** In a game that goes between a shop and combats: a row that looks for what is not there at its moment. */
function findUntimely(
  { moment, hears, aim, modifiers }: Mechanics,
  { word, layered }: EffectDefinition,
): Fault | undefined {
  const shopping = isShopping(moment);
  if (shopping && hears === ENEMIES)
    return ['trigger', 'the enemy never shops or plays cards. Use "this" or "friend".'];
  if (shopping && aim.places.length > 0 && aim.places.every(({ mine }) => !mine))
    return ['location', 'there is no enemy in the shop. Use a trigger of combat, such as "combat start".'];
  // What a combat does to a player, their hand or their shop is always kept.
  const keeps = layered || word === 'equip' || (aim.players && word !== 'summon');
  if (modifiers.permanent && !shopping && !keeps)
    return ['modifiers', `what "${word}" does in a combat cannot be kept, so it cannot be "permanent".`];
  return undefined;
}

/** Reports what makes no sense in a row, and tells whether it can be used. `kind` is as in `wordAbility`. */
export function checkSense(
  row: Row,
  ability: Mechanics,
  definition: EffectDefinition,
  dialect: Dialect,
  kind: Expression | undefined,
): boolean {
  const { aim, hears } = ability;
  if (definition.home !== undefined && aim.pick === undefined && row.cell('position').text === '' && !aim.filter) {
    const advice = 'Write how many in "values", or the position "all" if that is meant.';
    row.cell('values').warn(`with no count and no position, "${definition.word}" takes every card there. ${advice}`);
  }
  if (kind?.printed && hears === SELF && aim.group !== 'this') {
    const advice = 'To test the targets, move it to "filter". If this card is meant, write "this." before each word.';
    row.cell('condition').warn(`this tests the ability's own card. ${advice}`);
  }
  const fault =
    dialect.findFault?.(ability, kind) ??
    findFault(ability, definition, dialect) ??
    (hasShop(dialect) ? findUntimely(ability, definition) : undefined);
  if (fault !== undefined) row.cell(fault[0]).error(fault[1]);
  return fault === undefined;
}
