import { fold } from '../../core/words.ts';
import { type Dialect, requireHonoured, requireResource, WordingError } from '../dialect.ts';
import { parseAmount } from '../expressions/parser.ts';
import { notify } from '../play/queue.ts';
import { NOBODY, PASSIVE, saturate } from '../play/unit.ts';
import { unknownWord } from '../reading/hints.ts';
import { sayTrigger } from '../text/trigger-words.ts';
import { ACTIVATED, ALWAYS, MOMENTS, SELF } from '../triggers.ts';
import { BOARD_EFFECTS } from './board.ts';
import { type Effect, type EffectDefinition, ON_BOARD } from './effect.ts';
import { EXCHANGE_EFFECTS } from './exchange.ts';
import { HAND_EFFECTS } from './hand.ts';
import { HARM_EFFECTS } from './harm.ts';
import { HIT_EFFECTS } from './hits.ts';
import { buffShops } from './shop.ts';
import { STAT_EFFECTS } from './stats.ts';
import { summonEffect } from './summon.ts';
import { KEYWORD_EFFECTS } from './traits.ts';
import type { Values } from './values.ts';

const gain: EffectDefinition = {
  word: 'gain',
  inPlace: true,
  summary:
    "A player gains the game's resource, or with a negative amount loses it: mana for this turn, gold, or points.",
  values: 'an amount, such as `1`',
  reach: 'players',
  build(values) {
    const resource = requireResource(values.dialect, 'gain');
    const isResource = (word: string): boolean => [resource, resource.replace(/s$/, ''), 'energy'].includes(word);
    values.optionalWord([resource, 'energy']);
    const typed = values.next();
    if (
      /\d (armou?r|health|defen[sc]e|attack)$|\d\/[+-]?\d/i.test(typed) ||
      values.dialect.keywords.includes(fold(typed))
    )
      throw new WordingError(
        `"gain" is for ${resource}. Use the effect "buff" for stats or health, or "grant" for a keyword.`,
      );
    const amount = parseAmount(values.named(typed, isResource)?.amount ?? typed, values.reading);
    values.optionalWord([resource, 'energy']);
    return {
      amounts: [amount],
      apply(scope, player, amounts) {
        const gained = Math.max(amounts[0], -player.resource) | 0;
        player.resource = saturate(player.resource + gained);
        if (gained !== 0)
          scope.log?.push({ type: 'gained', unit: scope.ref(player), amount: gained, cause: scope.why() });
      },
      say(words) {
        const signed = words.signed(amount);
        const noun = signed.slice(1) === '1' ? resource.replace(/s$/, '') : resource;
        return `${words.order(signed.startsWith('−') ? 'lose' : 'gain')} ${signed.slice(1)} ${noun}`;
      },
      worth: (_scope, _player, amounts) => amounts[0] * (values.dialect.combat ? 1 : 40),
    };
  },
};

const repeatAbility: EffectDefinition = {
  word: 'repeat ability',
  summary: "Sets off the targets' own abilities for one trigger now. As a passive, it makes them happen twice.",
  values: 'a trigger, such as `dies` or `turn end`',
  reach: ON_BOARD,
  layered: true,
  build(values) {
    const repeatable = values.dialect.moments.filter(
      (word) => word !== MOMENTS[ALWAYS].word && word !== MOMENTS[ACTIVATED].word,
    );
    const word = values.word([...repeatable, ...repeatable.map((moment) => `this ${moment}`)]).replace(/^this /, '');
    const moment = MOMENTS.findIndex((candidate) => candidate.word === word);
    const abilities = `"${sayTrigger({ moment, hears: SELF }, values.dialect)}" abilities`;
    return {
      amounts: [],
      quiet: true,
      apply(scope, target, _amounts, layer) {
        if (layer === PASSIVE) target.echoes |= 1 << moment;
        else if ((target.moments >> moment) & 1) notify(scope, target, moment, SELF, target, NOBODY, 0);
      },
      say: (words) => (words.passive ? `${words.their(abilities)} happen twice` : `trigger ${words.their(abilities)}`),
      worth: (_scope, target) => ((target.moments >> moment) & 1 ? 3 : 0.1),
    };
  },
};

/** To add an effect, add its definition to one of these lists. */
export const EFFECTS: readonly EffectDefinition[] = [
  ...HARM_EFFECTS,
  ...STAT_EFFECTS,
  ...KEYWORD_EFFECTS,
  ...HIT_EFFECTS,
  ...EXCHANGE_EFFECTS,
  buffShops,
  summonEffect,
  ...BOARD_EFFECTS,
  ...HAND_EFFECTS,
  gain,
  repeatAbility,
];

/** For a ruleset that makes its own version of one. */
export const sharedEffect = (word: string): EffectDefinition =>
  EFFECTS.find((effect) => effect.word === word) as EffectDefinition;

/** A shared effect with some of its parts replaced. */
export function adapted(
  word: string,
  change: (shared: Effect, values: Values) => Partial<Effect>,
  more: Partial<EffectDefinition> = {},
): EffectDefinition {
  const definition = sharedEffect(word);
  const build = (values: Values): Effect => {
    const shared = definition.build(values);
    return { ...shared, ...change(shared, values) };
  };
  return { ...definition, ...more, build };
}

export function parseEffect(typed: string, dialect: Dialect): EffectDefinition {
  if (typed === '') throw new WordingError(`say what the ability does, such as "${dialect.effects[0]}".`);
  const definition = [...(dialect.ownEffects ?? []), ...EFFECTS].find(({ word }) => word === fold(typed));
  if (definition === undefined) throw unknownWord('effect', typed, dialect.effects);
  requireHonoured(dialect, 'effects', definition.word);
  return definition;
}
