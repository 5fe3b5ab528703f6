/** Effects that change the damage of each hit which a card takes or deals. */
import { WordingError } from '../dialect.ts';
import { parseAmount } from '../expressions/parser.ts';
import { setStat } from '../play/layers.ts';
import { DAMAGE_DEALT, DAMAGE_TAKEN, LASTING, readField, SHOP } from '../play/unit.ts';
import { withArticle } from '../text/wording.ts';
import { type Effect, type EffectDefinition, FIGHTERS, IN_HAND, ON_BOARD } from './effect.ts';
import { announce, moreOrLess, withSign } from './stat-words.ts';
import { shift } from './stats.ts';
import type { Values } from './values.ts';

const WAYS = {
  taken: { field: DAMAGE_TAKEN, verb: 'take', noun: ' damage from each hit', worthOfOne: -2 },
  dealt: { field: DAMAGE_DEALT, verb: 'deal', noun: ' damage', worthOfOne: 1.5 },
} as const;

type Way = (typeof WAYS)[keyof typeof WAYS];

/** Reads `-1 taken`, as one item or two. */
function readChange(values: Values): [typed: string, way: Way] {
  const first = values.next();
  const item = values.left > 0 ? `${first} ${values.next()}` : first;
  const { amount, name } = values.named(item, (word) => Object.hasOwn(WAYS, word)) ?? values.misused();
  return [amount, WAYS[name as keyof typeof WAYS]];
}

function equip(values: Values): Effect {
  const item = withArticle(values.next());
  const [typed, way] = readChange(values);
  const change = parseAmount(typed, values.reading).value;
  if (!change) throw new WordingError('an item changes damage by a fixed number other than 0, as in "-2 taken".');
  const meaning = `${item} (${way.verb}s ${moreOrLess(withSign(change))} damage)`;
  return {
    amounts: [],
    apply(scope, target) {
      for (const { field } of Object.values(WAYS))
        setStat(scope, target, field, field === way.field ? change : 0, LASTING);
      announce(scope, target, LASTING, `holds ${meaning}`);
    },
    say: (words) =>
      words.aim.group === 'this' ? `${words.doing('get', 'gets')} ${meaning}` : `give ${words.targets} ${meaning}`,
    worth: (_scope, target) =>
      Object.values(WAYS).reduce(
        (worth, { field, worthOfOne }) => worth - worthOfOne * readField(target, field),
        way.worthOfOne * change,
      ),
  };
}

export const HIT_EFFECTS: readonly EffectDefinition[] = [
  {
    word: 'modify damage',
    summary:
      "Changes each hit that a monster or player takes or deals, before any shield. A player's dealt damage is their spells'.",
    values: 'a change and then `taken` or `dealt`, such as `-1 taken`',
    reach: FIGHTERS,
    layered: true,
    build(values) {
      const [typed, { field, verb, noun, worthOfOne }] = readChange(values);
      return shift(values, typed, field, verb, noun, worthOfOne);
    },
  },
  {
    word: 'equip',
    inPlace: true,
    summary:
      'Gives monsters an item that changes each hit. A monster holds one: it replaces every earlier lasting change to its hits.',
    values: "the item's name, a change, and `taken` or `dealt`, such as `Buckler | -2 taken`",
    reach: ON_BOARD | IN_HAND | (1 << SHOP),
    monsters: true,
    build: equip,
  },
];
