/** The Skirmish table as text. Cards go by their `name`. */

import type { UnitPointer, UnitView } from '../../../abilities/perspective/view.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { numbered } from '../choice.ts';

/** The person's seat. */
export const ME = 0;
export const ENEMY = 1;

/** `{u.grower!: 3,1}` */
export function showUnit(
  { catalogue }: Skirmish,
  { card, stats }: Pick<UnitView, 'card' | 'stats'>,
  active = false,
): string {
  const { name, type } = catalogue.cards[card];
  return `{${name}${active ? '!' : ''}: ${type === 'spell' ? type : `${stats[0]},${stats[1]}`}}`;
}

const showCost = ({ terms }: Skirmish, stats: readonly number[]): string =>
  terms.maxMana > 0 ? ` ${stats[2]} mana` : '';

/** A card as printed, with its cost and rules text. */
export function showCard(game: Skirmish, card: CardIndex): string {
  const { numbers: stats, text, tribe } = game.catalogue.cards[card];
  const kind = tribe === '' ? '' : ` (${tribe})`;
  return `${showUnit(game, { card, stats })}${showCost(game, stats)}${kind} ${text}`.trim();
}

/** A stunned card is not active, as it cannot attack. */
export function showInPlay(game: Skirmish, { sides, awake }: SkirmishView, seat: number, at: number): string {
  const unit = sides[seat].board[at];
  // The mark of an active card already says what Charge would.
  const keywords = unit.keywords.filter((word) => word !== 'charge');
  const notes = [...keywords, ...(unit.silenced ? ['silenced'] : [])].join(', ');
  return `${showUnit(game, unit, awake[seat][at] && !unit.stunned)} ${notes}`.trim();
}

export function showInHand(game: Skirmish, unit: UnitView): string {
  return showUnit(game, unit) + showCost(game, unit.stats);
}

export function showOption(game: Skirmish, view: SkirmishView, { seat, zone, index, card }: UnitPointer): string {
  const whose = seat === ME ? 'your' : "enemy's";
  if (zone === 'player') return seat === ME ? 'yourself' : 'the enemy';
  if (zone === 'board') return `${whose} ${showInPlay(game, view, seat, index)}`;
  const held = zone === 'hand' && index !== null ? view.sides[seat].hand?.[index] : undefined;
  if (held !== undefined) return showInHand(game, held);
  return `${zone === 'gone' ? '' : `${whose} ${zone}: `}${showCard(game, card)}`;
}

export function showTable(game: Skirmish, view: SkirmishView): string[] {
  const [mine, theirs] = view.sides;
  const list = (title: string, items: readonly string[]): string[] => ['', `${title}:`, ...numbered(items)];
  const inPlay = (seat: number): string[] => view.sides[seat].board.map((_, at) => showInPlay(game, view, seat, at));
  const decks = view.presets.map((preset) => game.presets[preset].name);
  const supplies = [
    `your mana: ${mine.resource}/${view.mana[ME]}`,
    `your deck: ${counted(mine.deckCount, 'card')}`,
    `enemy's hand: ${counted(theirs.handCount, 'card')}`,
  ];
  return [
    ...(view.turn === 1 && decks.length > 0 ? [`you play ${decks[ME]} against ${decks[ENEMY]}`, ''] : []),
    `your health: ${mine.health} | enemy's health: ${theirs.health}`,
    ...(game.terms.maxMana > 0 ? [supplies.join(' | ')] : []),
    ...list("enemy's cards in play", inPlay(ENEMY)),
    ...list('your cards in play', inPlay(ME)),
    ...list('your hand', mine.hand?.map((unit) => showInHand(game, unit)) ?? []),
  ];
}
