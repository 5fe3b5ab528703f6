/** Buffs for every card that will ever be in a player's shop. They are kept in the player's spare fields. */
import { addToStat } from '../play/layers.ts';
import type { Scope } from '../play/scope.ts';
import { playerOf } from '../play/table.ts';
import { ATTACK, DEFENSE, FIRST_OTHER, LASTING, readField, saturate, type Unit, writeField } from '../play/unit.ts';
import type { EffectDefinition } from './effect.ts';
import { announce, sayChanges, withSign } from './stat-words.ts';

const bonusField = (field: number): number => FIRST_OTHER + field - ATTACK;

/** About how many more cards a player buys and keeps. */
const CARDS_STILL_TO_BUY = 4;

/** Gives a card that has just come into a shop what `buff shops` has promised it. */
export function stockUp(scope: Scope, unit: Unit): void {
  const player = playerOf(scope.table, unit.owner);
  if (player.others === undefined) return;
  for (const field of [ATTACK, DEFENSE]) addToStat(scope, unit, field, readField(player, bonusField(field)), LASTING);
}

export const buffShops: EffectDefinition = {
  word: 'buff shops',
  summary: 'Adds to the stats of the cards in the shop now, and of every card that comes into it later.',
  values: 'a gain for each stat in order, such as `1 | 1`, or gains that name their stats, such as `+2 attack`',
  reach: 'players',
  needsShop: true,
  build(values) {
    const changes = values.stats();
    if (changes.some(({ amount }) => (amount.value ?? 0) < 0)) values.misused();
    return {
      amounts: changes.map(({ amount }) => amount),
      quiet: true,
      apply(scope, player, amounts) {
        const { shop } = scope.table.sides[player.owner];
        const gains = amounts.map((amount) => Math.max(0, amount));
        // Both are written, so that the list has no hole.
        player.others ??= [0, 0];
        for (const [at, { field }] of changes.entries()) {
          writeField(player, bonusField(field), saturate(readField(player, bonusField(field)) + gains[at]));
          for (const unit of shop) addToStat(scope, unit, field, gains[at], LASTING);
        }
        for (const unit of scope.log ? shop : [])
          announce(scope, unit, LASTING, `gets ${sayChanges(changes, gains.map(withSign), values.dialect)}`);
      },
      say(words) {
        const gains = changes.map(({ amount }) => words.signed(amount));
        return `${words.their('shop')} gets ${sayChanges(changes, gains, values.dialect)} for the rest of the run`;
      },
      worth: (_scope, _player, amounts) => CARDS_STILL_TO_BUY * amounts.reduce((sum, amount) => sum + amount, 0),
    };
  },
};
