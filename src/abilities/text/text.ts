/** Rules text, generated from the compiled rows so that it cannot disagree with them. */

import { capitalise } from '../../core/words.ts';
import type { Ability } from '../ability.ts';
import { hasShop } from '../dialect.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Reading } from '../expressions/terms.ts';
import { keywordWords } from '../keywords.ts';
import { LARGEST } from '../play/unit.ts';
import { isPointing } from '../targets.ts';
import { ACTIVATED, ALWAYS, isShopping, SELF } from '../triggers.ts';
import { type Mechanics, sayClause } from './clause.ts';
import { sayTrigger } from './trigger-words.ts';
import { sayOrdinal, sayTimes } from './wording.ts';

/** The parts of an ability's sentence, which a card's text puts together with those of its other abilities. */
export interface Wording {
  /** `When played`; for a passive, the word before its condition. */
  readonly when: string;
  /** `your hand is empty`; empty if there is none, or if `when` says it. */
  readonly condition: string;
  /** Whether no effect can change how its condition comes out. */
  readonly steady: boolean;
  /** `pay 2 mana`, `50% chance`: what is decided for this ability alone. */
  readonly notes: readonly string[];
  /** Whether it is a price for playing the card. */
  readonly price: boolean;
  /** `Needs a target.`, or empty. */
  readonly needs: string;
  clause(pronoun?: 'it' | 'them'): string;
}

/** Where a combat is undone afterwards, so are the uses that it counted. */
function sayLimit(limit: number, perFight: boolean): string {
  if (perFight) return `${sayTimes(String(limit))} per fight`;
  return limit === 1 ? 'only once' : `at most ${sayTimes(String(limit))}`;
}

/** `kind` is the condition read as a filter, where it only describes the card that sets the ability off. */
export function wordAbility(ability: Mechanics, reading: Reading, kind: Expression | undefined): Wording {
  const { dialect } = reading;
  const { condition, modifiers, moment, hears, aim, effect } = ability;
  const { cost, chance, limit, every, oncePerTurn, required } = modifiers;
  const folded = hears !== SELF && kind?.traits?.every(({ clause }) => clause === undefined) ? kind : undefined;
  const price = required && effect.sacrifice === true && aim.places.length > 0 && aim.places.every(({ mine }) => mine);
  const count = aim.count.value ?? 0;
  const targets = count === 1 ? 'a target' : count === 0 ? 'all its targets' : `${count} targets`;
  // Without combat, a card is in play for one round only.
  const lasting = dialect.combat ? 'While' : 'If';
  const when = price ? 'To play this' : moment === ALWAYS ? lasting : sayTrigger(ability, dialect, folded);
  const counting = every > 1 ? when.replace(/^When (?=\S+ )/, `Every ${sayOrdinal(every)} time `) : when;
  return {
    when: counting,
    condition: condition === undefined || folded !== undefined ? '' : condition.text,
    steady: condition === undefined || condition.printed === true,
    notes: [
      cost > 0 ? `pay ${modifiers.charge?.text ?? `${cost} ${dialect.resource}`}` : '',
      chance < 100 ? `${chance}% chance` : '',
      oncePerTurn && moment !== ACTIVATED && limit > 1 ? `once per ${dialect.turnNoun}` : '',
      every > 1 && counting === when ? `every ${sayOrdinal(every)} time` : '',
      limit === LARGEST ? '' : sayLimit(limit, hasShop(dialect) && !isShopping(moment)),
    ].filter((note) => note !== ''),
    price,
    needs: required && !price && !aim.players && !isPointing(aim.group) ? `Needs ${targets}.` : '',
    clause: (pronoun) => sayClause(ability, reading, pronoun),
  };
}

/** The words before the clause. A spell does not say "When played", as that is all a spell is. */
function sayLead({ wording, moment }: Ability, spell: boolean, first: boolean): string {
  const { when, condition, notes, price } = wording;
  if (moment === ALWAYS) return condition === '' ? '' : `${when} ${condition},`;
  const proviso = condition === '' ? '' : `if ${condition}`;
  if (spell && !price) {
    const opening = [first || proviso === '' ? '' : 'then', proviso, ...notes].filter((part) => part !== '').join(', ');
    return opening === '' ? '' : opening + (notes.length > 0 ? ':' : ',');
  }
  const aside = notes.length > 0 ? ` (${notes.join(', ')})` : '';
  return `${when}${proviso && `, ${proviso}`}${aside}${price ? ',' : ':'}`;
}

/** Each row checks its own condition, chance and limit, so two share a sentence only if those cannot come out apart. */
function joins(before: Ability, ability: Ability): boolean {
  const [a, b] = [before.wording, ability.wording];
  return (
    ability.moment !== ALWAYS &&
    ability.moment !== ACTIVATED &&
    a.when === b.when &&
    a.condition === b.condition &&
    a.notes.length + b.notes.length === 0 &&
    b.steady
  );
}

function hasOneTarget({ aim: { pick, group, beside, count, players, places, brings }, effect }: Ability): boolean {
  if (players && brings && effect.amounts.some(({ value }) => value !== 1)) return false;
  if (pick !== undefined) return count.value === 1;
  return group === 'all' || group === 'others' ? players && places.length === 1 : group !== 'adjacent' && !beside;
}

function sayAbilities(abilities: readonly Ability[], spell: boolean): string[] {
  const sentences: string[] = [];
  let pronoun: 'it' | 'them' = 'it';
  for (const [at, ability] of abilities.entries()) {
    const { aim, wording, moment } = ability;
    const opensOptions = !ability.modifiers.or && abilities[at + 1]?.modifiers.or === true;
    const joined = at > 0 && !opensOptions && !abilities[at - 1].modifiers.or && joins(abilities[at - 1], ability);
    const same = aim.group === 'same' && at > 0;
    const isIt = aim.group === 'this' && moment === ALWAYS && wording.condition.startsWith('this card');
    const clause = wording.clause(isIt ? 'it' : same && (joined || spell || pronoun === 'them') ? pronoun : undefined);
    if (!same || aim.beside) pronoun = hasOneTarget(ability) ? 'it' : 'them';
    if (at > 0 && ability.modifiers.or) sentences[sentences.length - 1] += `; or ${clause}`;
    else if (opensOptions)
      sentences.push(
        capitalise(`${sayLead(ability, spell, at === 0).replace(/:$/, ',')} one at random: ${clause}`.trim()),
      );
    else if (joined) sentences[sentences.length - 1] += `, then ${clause}`;
    else sentences.push(capitalise(`${sayLead(ability, spell, at === 0)} ${clause}`.trim()));
  }
  const needs = new Set(abilities.map(({ wording }) => wording.needs).filter((text) => text !== ''));
  return [...sentences.map((sentence) => `${sentence}.`), ...[...needs].map((text) => `(${text})`)];
}

export function sayAbility(ability: Ability): string {
  return sayAbilities([ability], false).join(' ');
}

/** A card's whole text. */
export function sayCard(
  keywords: number,
  abilities: readonly Ability[],
  spell: boolean,
  valued: readonly string[] = [],
): string {
  const named = [...keywordWords(keywords), ...valued].map(capitalise).join(', ');
  return [...(named === '' ? [] : [`${named}.`]), ...sayAbilities(abilities, spell)].join(' ');
}
