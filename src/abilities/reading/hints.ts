/** What to tell a designer who typed another game's word, or a natural phrase, where the sheet has a word of its own. */
import { fold, quote, unknown } from '../../core/words.ts';
import { WordingError } from '../dialect.ts';

type Hints = readonly (readonly [typed: RegExp, advice: string])[];

const HINTS = {
  trigger: [
    [/^(battlecry|on play|when played|cast|play)$/, 'Write "this played".'],
    [/^(deathrattle|(on )?death|when destroyed|this destroyed)$/, 'Write "this dies".'],
    [/^(aura|always|static|ongoing)$/, 'Write "passive".'],
    [
      /^(enemy|any|each|opponent).* turn|^turn .*(enemy|opponent)/,
      `"turn start" and "turn end" are the owner's turn only.`,
    ],
    [/\bend\b.*\bturn|turn ends?$/, 'Write "turn end".'],
    [/\b(start|beginning)\b.*\bturn|turn (starts?|begins)$/, 'Write "turn start".'],
    [/\b(start|beginning)\b.*\b(combat|fight|battle)$/, 'Write "combat start".'],
    [/^(when|whenever|after|on) /, 'Write only a subject and an event, such as "this dies" or "friend summoned".'],
  ],
  effect: [
    [/^freeze$/, 'Write "stun".'],
    [/^(kill|sacrifice)$/, 'Write "destroy".'],
    [/^(deal|deal damage|hit)$/, 'Write "damage".'],
    [/^restore( health)?$/, 'Write "heal".'],
    [/^discover$/, 'Write "choose".'],
    [/^(resurrect|raise)$/, 'Write "revive".'],
    [/^(bounce|return)$/, 'Write "return to hand".'],
    [/^(steal|mind control)$/, 'Write "take control".'],
    [/^add( to hand)?$/, 'Write "create".'],
    [/^mill$/, 'Write "discard", with a deck as the location.'],
    [/^(give|debuff|weaken)$/, 'Write "buff" to change stats, up or down, or "grant" for a keyword.'],
    [/^(gain )?armou?r$/, 'Write "buff", with a value such as "+2 health" and the location "me".'],
    [/^spell (damage|power)$/, 'Write "modify damage", with a value such as "+1 dealt" and the location "me".'],
    [/^\D+ \d+$/, 'Put the number in "values".'],
  ],
  location: [
    [
      /^(this|self|itself|adjacent|cause|foe|same)$/,
      'That is a position: leave the location empty, and fill in "position".',
    ],
    [/^(opponent|face|enemy (hero|player))$/, 'Write "enemy".'],
    [/^(you|hero|my (hero|player))$/, 'Write "me".'],
    [/^(all |any )?enem(y|ies)( characters?)?$/, 'Write "enemy | enemy board".'],
    [/^(all|any|anywhere|everyone|(all|any) characters?)$/, 'Write "all boards", or "all boards | all players".'],
    [/^(all )?enemy (minion|monster)s?$/, 'Write "enemy board".'],
    [/^(board|friends|(my|friendly) (minion|monster)s?)$/, 'Write "my board".'],
    [/graveyard$/, 'Write "my discard" or "enemy discard".'],
  ],
  position: [
    [/^(self|itself|me)$/, 'Write "this".'],
    [/^(target|targeted|choose|choice)$/, 'Write "chosen".'],
    [/^\d+ (random|chosen|first|last)$/, 'Put the number last, as in "random 2".'],
    [/^(random|chosen) others?$|^others? (random|chosen)$/, 'Put | between the two words, as in "others | random".'],
  ],
  modifiers: [
    [/^until .*\bturn\b|^temporary$/, 'Write "this turn".'],
    [/^\d+ ?%/, 'Write it as in "chance 50%".'],
    [/^(twice|x ?\d+|\d+ times)$/, 'Write it as in "repeat 2".'],
    [/^once$/, 'Write "limit 1", or "once per turn".'],
  ],
  values: [
    [/^divine shield$/, 'Write "shield".'],
    [/^(poisonous|venomous|deathtouch)$/, 'Write "poison".'],
    [/^haste$/, 'Write "charge".'],
  ],
} as const satisfies Record<string, Hints>;

/** Longer text is no word of anybody's, and is not worth matching. */
const LONGEST_HINTED = 200;

/** The error for a word that is not one of `known`. */
export function unknownWord(column: keyof typeof HINTS, typed: string, known: readonly string[]): WordingError {
  const word = fold(typed).slice(0, LONGEST_HINTED);
  const parts = word.split(/ ?, ?| and | or /);
  if (parts.length > 1 && parts.every((part) => known.includes(part))) {
    const isList = column !== 'trigger' && column !== 'effect';
    const advice = isList ? `Write ${quote(parts.join(' | '))}.` : 'Give each its own row, and list both on the card.';
    return new WordingError(`${quote(typed)} is more than one word. ${advice}`);
  }
  const hints: Hints = HINTS[column];
  const advice = hints.find(([pattern]) => pattern.test(word))?.[1];
  return new WordingError(advice ? `unknown word ${quote(typed)}. ${advice}` : unknown('word', typed, known));
}
