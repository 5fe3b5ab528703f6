/** What a ruleset's own words add to the shared effects: counters, a bonus to hits, and a deck that is made anew. */

import type { EffectDefinition } from '../../abilities/effects/effect.ts';
import { adapted } from '../../abilities/effects/effects.ts';
import { hitWorth } from '../../abilities/effects/harm.ts';
import { damage } from '../../abilities/play/damage.ts';
import { drawCard, layDeck } from '../../abilities/play/movement.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { cardIn, playerOf } from '../../abilities/play/table.ts';
import { PLAYER, saturate, type Unit } from '../../abilities/play/unit.ts';
import type { Aim } from '../../abilities/targets.ts';
import { WORTH_OF_WINNING } from '../../abilities/worth/worth.ts';
import { shuffle } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';

const WORTH_OF_DAMAGE = 0.6;

export const counterOf = (player: Unit, place: number): number => player.others?.[place] ?? 0;

export function setCounter(player: Unit, place: number, value: number): void {
  player.others ??= [];
  while (player.others.length < place) player.others.push(0);
  player.others[place] = Math.max(0, saturate(value));
}

/** Whether `every` place that it aims at, or `some`, is the owner themself, or else the enemy. */
export const aimsAt = ({ places }: Aim, own: boolean, which: 'every' | 'some' = 'every'): boolean =>
  places.length > 0 && places[which](({ mine, zone }) => mine === own && zone === PLAYER);

export const announce = (scope: Scope, player: Unit, text: string): unknown =>
  scope.log?.push({ type: 'changed', unit: scope.ref(player), text, cause: scope.why() });

/** `worth` is that of one point. */
export function counterEffect(word: string, place: number, worth: number): EffectDefinition {
  return {
    word,
    inPlace: true,
    summary: `A player gains ${word}, or with a negative amount loses it.`,
    values: 'an amount, such as `3`',
    reach: 'players',
    build(values) {
      const amount = values.signedAmount();
      return {
        amounts: [amount],
        apply(scope, player, amounts) {
          const before = counterOf(player, place);
          setCounter(player, place, before + amounts[0]);
          const change = counterOf(player, place) - before;
          if (change !== 0 && scope.log)
            announce(scope, player, `${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} ${word}`);
        },
        say(words) {
          const signed = words.signed(amount);
          const gain = aimsAt(words.aim, false) ? 'inflict' : words.order('gain');
          return `${signed.startsWith('−') ? words.order('lose') : gain} ${signed.slice(1)} ${word}`;
        },
        // A designer gives a counter to whichever player it serves the card to.
        worth: (scope, player, amounts) => worth * Math.abs(amounts[0]) * (player.owner === scope.seat ? 1 : -1),
      };
    },
  };
}

/** What a player's hit on their opponent comes to. `bonus` is the counter's place, or -1. */
export const boosted = (attacker: Unit, bonus: number, amount: number): number =>
  amount > 0 && bonus >= 0 ? amount + counterOf(attacker, bonus) : amount;

/** With only players to hit, the text names neither, and so reads the same from both sides of the table. */
export function damageEffect(bonus: number, monsters: boolean): EffectDefinition {
  const hitOn = (scope: Scope, target: Unit, amount: number): number =>
    target.owner === scope.seat ? amount : boosted(playerOf(scope.table, scope.seat), bonus, amount);
  return adapted('damage', ({ say, amounts: [amount] }) => ({
    apply: (scope, target, amounts) => damage(scope, scope.origin, target, hitOn(scope, target, amounts[0])),
    worth(scope, target, amounts) {
      const hit = hitOn(scope, target, amounts[0]);
      const harm = hitWorth(scope, scope.origin, target, hit);
      // One rate for all but the last blow, even on a shield, gives a ruleset a scale to weigh its counters on.
      return target.zone === PLAYER && target.owner !== scope.seat && harm < WORTH_OF_WINNING
        ? -WORTH_OF_DAMAGE * hit
        : -harm;
    },
    say(words) {
      const verb = aimsAt(words.aim, false) ? 'deal' : aimsAt(words.aim, true) ? 'take' : undefined;
      return verb === undefined || monsters ? say(words) : `${verb} ${words.amount(amount)} damage`;
    },
  }));
}

/** Draws as many as there are. With `reshuffle`, an empty deck is made anew from the discard pile. */
export function drawCards(scope: Scope, seat: Seat, count: number, reshuffle: boolean): void {
  const side = scope.table.sides[seat];
  const drawable = side.deck.length + (reshuffle ? side.discard.length : 0);
  // No card is drawn twice in one go, though a full hand sends it straight back to the discard pile.
  for (let left = Math.min(count, drawable); left > 0; left--) {
    if (side.deck.length === 0) {
      layDeck(scope, seat, shuffle(scope.table.rng, side.discard.splice(0).map(cardIn)));
      announce(scope, side.player, 'shuffles the discard pile into a new deck');
    }
    drawCard(scope, seat);
  }
}
