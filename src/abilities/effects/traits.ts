/** Effects that give and take keywords. Each can be lasting, for this turn, or a passive. */

import { capitalise, series } from '../../core/words.ts';
import { WordingError } from '../dialect.ts';
import { keywordBits, keywordsWorth, SHIELD, STEALTH } from '../keywords.ts';
import { changeKeywords } from '../play/layers.ts';
import type { Unit } from '../play/unit.ts';
import { CHANGEABLE, type Effect, type EffectDefinition } from './effect.ts';
import { announce, given } from './stat-words.ts';
import type { Values } from './values.ts';

function keywords(values: Values, granting: boolean): Effect {
  const gauge = values.dialect.gauges?.find(({ id }) => values.mentions(id));
  if (gauge !== undefined)
    throw new WordingError(`${gauge.id} has a number. Use the effect "buff", with a value such as "+1 ${gauge.id}".`);
  const words = [values.word(values.dialect.keywords)];
  while (values.left > 0) words.push(values.word(values.dialect.keywords));
  const bits = keywordBits(words);
  if (granting && values.passive && bits & (SHIELD | STEALTH)) {
    const spent = bits & SHIELD ? 'the shield back as soon as it broke' : 'stealth back as soon as it ended';
    throw new WordingError(`a passive would give ${spent}. Grant it on a trigger, such as "friend summoned".`);
  }
  const names = series([...new Set(words)].map(capitalise));
  const differing = (target: Unit): number => bits & (granting ? ~target.keywords : target.keywords);
  return {
    amounts: [],
    apply(scope, target, _amounts, layer) {
      const differs = differing(target) !== 0;
      changeKeywords(scope, target, granting ? bits : 0, granting ? 0 : bits, layer);
      if (scope.log && differs) announce(scope, target, layer, `${granting ? 'gains' : 'loses'} ${names}`);
    },
    say: (said) => (granting ? given(said, names, 'gain', 'gains') : `${said.doing('lose', 'loses')} ${names}`),
    worth: (_scope, target) => (granting ? 1 : -1) * keywordsWorth(differing(target), target.attack),
    changes: (_scope, target) => differing(target) !== 0,
  };
}

export const KEYWORD_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'grant',
    summary: 'Gives keywords.',
    values: 'one or more keywords, such as `taunt | shield`',
    reach: CHANGEABLE,
    layered: true,
    monsters: true,
    build: (values) => keywords(values, true),
  },
  {
    word: 'remove',
    summary: 'Takes keywords away.',
    values: 'one or more keywords, such as `taunt`',
    reach: CHANGEABLE,
    layered: true,
    monsters: true,
    build: (values) => keywords(values, false),
  },
];
