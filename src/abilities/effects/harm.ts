/** Effects on a card's life and readiness. */

import { hasShop } from '../dialect.ts';
import { constant } from '../expressions/terms.ts';
import { keywordsWorth, POISON, SHIELD } from '../keywords.ts';
import { damage, doom, guarded, heal, modifiedDamage } from '../play/damage.ts';
import type { Scope } from '../play/scope.ts';
import { hasKeyword, LARGEST, PLAYER, saturate, type Unit } from '../play/unit.ts';
import { harm, relief, unitWorth } from '../worth/worth.ts';
import { type EffectDefinition, FIGHTERS, ON_BOARD } from './effect.ts';

/** What a hit would cost its target's owner, as a number from 0 up. */
export function hitWorth(scope: Scope, source: Unit, target: Unit, amount: number): number {
  const dealt = guarded(scope, target, modifiedDamage(scope, source, target, amount), false);
  if (dealt === 0) return 0;
  if (hasKeyword(target, SHIELD)) return keywordsWorth(SHIELD, target.attack);
  return hasKeyword(source, POISON) && target.zone !== PLAYER ? unitWorth(scope, target) : harm(scope, target, dealt);
}

export const HARM_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'damage',
    inPlace: true,
    summary: 'Deals damage to monsters or players.',
    values: 'an amount, such as `3`',
    reach: FIGHTERS,
    build(values) {
      const amount = values.amount();
      return {
        amounts: [amount],
        apply: (scope, target, amounts) => damage(scope, scope.origin, target, amounts[0]),
        say: (words) => `deal ${words.amount(amount)} damage to ${words.targets}`,
        sacrifice: true,
        worth: (scope, target, amounts) => -hitWorth(scope, scope.origin, target, amounts[0]),
      };
    },
  },
  {
    word: 'heal',
    inPlace: true,
    summary: 'Removes damage from monsters or players. It never raises the maximum.',
    values: 'an amount, such as `2`, or `full`',
    reach: FIGHTERS,
    build(values) {
      const full = values.optionalWord(['full', 'all']) !== undefined;
      const amount = full ? constant(LARGEST) : values.amount();
      return {
        amounts: [amount],
        apply: (scope, target, amounts) => heal(scope, target, amounts[0]),
        say(words) {
          if (words.targets === 'yourself' && hasShop(values.dialect))
            return `regain ${full ? 'all your lives' : words.several(amount, 'life', 'lives')}`;
          return full ? `fully heal ${words.targets}` : `heal ${words.targets} for ${words.amount(amount)}`;
        },
        worth: (_scope, target, amounts) => relief(target, amounts[0]),
      };
    },
  },
  {
    word: 'destroy',
    inPlace: true,
    summary: 'Destroys monsters, shield or no.',
    values: '',
    reach: ON_BOARD,
    build: () => ({
      amounts: [],
      quiet: true,
      apply: (scope, target) => doom(scope, target, scope.origin),
      say: (words) => `destroy ${words.targets}`,
      sacrifice: true,
      worth: (scope, target) => -unitWorth(scope, target),
    }),
  },
  {
    word: 'stun',
    inPlace: true,
    summary: "Stops monsters from attacking until the end of their owner's next turn.",
    values: 'nothing, or a number of turns, such as `2`',
    reach: ON_BOARD,
    build(values) {
      const turns = values.amount(1);
      return {
        amounts: [turns],
        apply(scope, target, amounts) {
          const { table } = scope;
          if (amounts[0] <= 0) return;
          const seats = table.sides.length;
          const untilItsTurn = (target.owner - table.active + seats) % seats || seats;
          const until = saturate(table.turn + untilItsTurn + (amounts[0] - 1) * seats);
          target.stunnedUntil = Math.max(target.stunnedUntil, until);
          scope.tell('stunned', target);
        },
        say(words) {
          const span = turns.value === 1 ? 'turn' : `${words.amount(turns)} turns`;
          return `${words.doing('cannot attack on their', 'cannot attack on its')} next ${span}`;
        },
        worth: (_scope, target, amounts) => -0.9 * target.attack * Math.max(0, Math.min(2, amounts[0])),
      };
    },
  },
];
