/** Armada's own effects on a player: their energy, their flagship, and the environment. */
import { WordingError } from '../../../abilities/dialect.ts';
import type { Effect, EffectDefinition } from '../../../abilities/effects/effect.ts';
import { sharedEffect } from '../../../abilities/effects/effects.ts';
import type { Values } from '../../../abilities/effects/values.ts';
import { parseAmount } from '../../../abilities/expressions/parser.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { areAllied } from '../../../abilities/play/table.ts';
import type { Unit } from '../../../abilities/play/unit.ts';
import { COLORS, type Color } from '../../../core/looks/look.ts';
import { fold, unknown } from '../../../core/words.ts';
import { baseOf, DOCKED, ENVIRONMENT_PLAYER, environmentOn, FLAGSHIP_CARD, HOME_COLOR } from '../play/base.ts';
import { gainEnergy, logGain, pay } from '../play/energy.ts';
import { assembleFlagship, countAfter, dock, flagshipState } from '../play/flagship.ts';
import { ASSEMBLE, GAUGES } from '../play/gauges.ts';
import { scrap } from '../play/leaving.ts';

/** What a game's effects on energy must know of it. */
export interface Economy {
  readonly colors: readonly Color[];
  readonly limit: number;
  /** Of one energy, and of a card in hand. */
  readonly energyWorth: number;
  readonly cardWorth: number;
}

/** Reads `2`, `2 red` or `2 | red`, with or without the word "energy". */
function readGain(values: Values, colors: readonly Color[]): { typed: string; color: Color | undefined } {
  const items = [values.next()];
  while (values.left > 0) items.push(values.next());
  const whole = fold(items.join(' ')).replace(/^energy | energy$/, '');
  const [, typed, word] = /^(.*[\p{L}\p{N})]) (\p{L}+)$/u.exec(whole) ?? [];
  const color = colors.find((known) => known === word);
  if (color !== undefined) return { typed, color };
  if ([...GAUGES.map(({ id }) => id), 'health', 'attack', 'defense'].includes(word))
    throw new WordingError(`"gain" is for energy. Use the effect "buff" for ${word}.`);
  if (/^[+-]?\d+$/.test(typed)) throw new WordingError(unknown('colour', word, colors));
  return items.length > 1 && !/energy/i.test(items.join()) ? values.misused() : { typed: whole, color: undefined };
}

function gain(values: Values, { colors, limit, energyWorth }: Economy): Effect {
  const { typed, color } = readGain(values, colors);
  const amount = parseAmount(typed, values.reading);
  const place = color === undefined ? undefined : COLORS.indexOf(color);
  return {
    amounts: [amount],
    makes: (amount.value ?? 1) > 0 ? color : undefined,
    apply(scope, player, amounts) {
      if (place !== undefined || amounts[0] >= 0)
        return gainEnergy(scope, player, place ?? baseOf(player)[HOME_COLOR], amounts[0], limit);
      const lost = Math.min(-amounts[0], player.resource);
      pay(player, lost, []);
      logGain(scope, player, -lost);
    },
    say(words) {
      const signed = words.signed(amount);
      return `${words.order(signed.startsWith('−') ? 'lose' : 'gain')} ${signed.slice(1)} ${color ? `${color} ` : ''}energy`;
    },
    worth: (_scope, player, amounts) => energyWorth * Math.max(-player.resource, Math.min(limit, amounts[0])),
  };
}

const isWrecked = ({ table }: Scope, player: Unit): boolean => flagshipState(table.sides[player.owner]) === 'destroyed';

export const baseEffects = (economy: Economy): EffectDefinition[] => [
  {
    ...sharedEffect('gain'),
    values: 'an amount and any colour, such as `1 red`',
    build: (values) => gain(values, economy),
  },
  {
    word: 'assemble flagship',
    summary: "Brings a player's flagship in hand that many turns nearer to ready. A negative amount sets it back.",
    values: 'nothing for one turn, or an amount, such as `2`',
    reach: 'players',
    inPlace: true,
    build(values) {
      const amount = values.left > 0 ? values.signedAmount() : values.amount(1);
      const gained = (player: Unit, turns: number): number => baseOf(player)[ASSEMBLE] - countAfter(player, turns);
      return {
        amounts: [amount],
        apply: (scope, player, amounts) => assembleFlagship(scope, player, amounts[0]),
        say(words) {
          const signed = words.signed(amount);
          const span = `${signed.slice(1)} ${signed.slice(1) === '1' ? 'turn' : 'turns'}`;
          return `${signed.startsWith('−') ? 'delay' : 'hasten'} the assembly of ${words.their('flagship')} by ${span}`;
        },
        worth: (_scope, player, amounts) => 0.4 * economy.energyWorth * Math.max(-3, gained(player, amounts[0])),
        changes: (_scope, player, amounts) => gained(player, amounts[0]) !== 0,
      };
    },
  },
  {
    word: 'rebuild flagship',
    summary: "Returns a player's destroyed flagship to their hand, where its assemble count starts over.",
    values: '',
    reach: 'players',
    inPlace: true,
    build: () => ({
      amounts: [],
      apply(scope, player) {
        if (!isWrecked(scope, player)) return;
        dock(scope, player);
        scope.tell('rebuilt', player);
      },
      say: (words) => `return ${words.their('destroyed flagship')} to ${words.own ? 'your' : 'their'} hand`,
      // The typical table's flagship is docked but has no card, and is taken to be lost half of the time.
      worth: (scope, player) =>
        economy.cardWorth *
        (isWrecked(scope, player) ? 2 : baseOf(player)[FLAGSHIP_CARD] < 0 ? baseOf(player)[DOCKED] : 0),
      changes: isWrecked,
    }),
  },
  {
    word: 'clear environment',
    summary: 'Sends the environment to the scrapyard.',
    values: '',
    reach: 'players',
    build: () => ({
      amounts: [],
      apply(scope) {
        const environment = environmentOn(scope.table);
        if (environment !== undefined) scrap(scope, environment);
      },
      say: () => 'end the environment',
      worth({ table }, player) {
        if (environmentOn(table) === undefined) return 0;
        return areAllied(table, table.marks[ENVIRONMENT_PLAYER], player.owner) ? -economy.cardWorth : economy.cardWorth;
      },
      changes: ({ table }) => environmentOn(table) !== undefined,
    }),
  },
];
