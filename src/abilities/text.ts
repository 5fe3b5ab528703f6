/** Rules text, generated from the compiled rows so that it cannot disagree with them. */
import { capitalise, series } from '../core/words.ts';
import type { Ability } from './ability.ts';
import type { Dialect } from './dialect.ts';
import type { Words } from './effects/effect.ts';
import type { Expression } from './expression.ts';
import { keywordWords } from './keywords.ts';
import { causeName, foeName, type Reading } from './terms.ts';
import { ACTIVATED, ALWAYS, PLAYED, SELF, sayTrigger } from './triggers.ts';
import { LARGEST, PLAYER } from './unit.ts';
import { sayTargets, withArticle } from './wording.ts';

type Mechanics = Omit<Ability, 'lead' | 'clause'>;

const LETTERS = 'XYZWVU';

/** Gives each number that is known only in play a letter, and says at the end what the letters are. */
class Letters {
  readonly #meanings: string[] = [];

  of({ value, text }: Expression): string {
    if (value !== undefined) return text;
    if (!this.#meanings.includes(text)) this.#meanings.push(text);
    return this.#letter(this.#meanings.indexOf(text));
  }

  #letter(at: number): string {
    return LETTERS[at] ?? `X${at + 1}`;
  }

  explanation(): string {
    const meanings = this.#meanings.map((meaning, at) => `${this.#letter(at)} is ${meaning}`);
    return meanings.length === 0 ? '' : `, where ${series(meanings)}`;
  }
}

const times = (count: string): string => (count === '1' ? 'once' : count === '2' ? 'twice' : `${count} times`);

function pointedName({ aim }: Mechanics, reading: Reading): string {
  if (aim.group === 'same') return 'the same target';
  if (aim.group === 'cause') return causeName(reading);
  if (aim.group !== 'foe') return '';
  // A location narrows the foe to a player, or to a card.
  const players = aim.places.filter(({ zone }) => zone === PLAYER).length;
  const mayBePlayer = reading.dialect.combat && (aim.zones >> PLAYER) & 1 && foeName(reading) === 'its target';
  if (!mayBePlayer || aim.places.length === 0 || (players > 0 && players < aim.places.length)) return foeName(reading);
  return `its target (if ${players > 0 ? 'a player' : withArticle(reading.dialect.noun)})`;
}

export function sayClause(ability: Mechanics, reading: Reading, noun: string): string {
  const { aim, effect, modifiers, targetCondition } = ability;
  const { dialect } = reading;
  const letters = new Letters();
  const count = aim.pick === undefined ? '1' : letters.of(aim.count);
  const { text, plural } = sayTargets(aim, { dialect, noun, pointed: pointedName(ability, reading), count });
  const words: Words = {
    targets: text,
    passive: ability.moment === ALWAYS,
    doing: (many, one) => `${text} ${plural ? many : one}`,
    order: (verb) => (text === 'you' ? verb : `${text} ${verb}${plural ? '' : 's'}`),
    amount: (amount) => letters.of(amount),
    signed(amount) {
      if (amount.opposite !== undefined) return `−${letters.of(amount.opposite)}`;
      return (amount.value ?? 0) < 0 ? amount.text : `+${letters.of(amount)}`;
    },
    several: (amount, one, many) => (amount.value === 1 ? withArticle(one) : `${letters.of(amount)} ${many}`),
  };
  const said = effect.say(words);
  const span = modifiers.thisTurn ? ` this ${dialect.turnNoun}` : '';
  const proviso = targetCondition === undefined ? '' : ` if ${targetCondition.text}`;
  const again =
    modifiers.repeat === undefined || modifiers.repeat.value === 1 ? '' : `, ${times(letters.of(modifiers.repeat))}`;
  return `${said}${span}${proviso}${again}${letters.explanation()}`;
}

export function sayLead(ability: Mechanics, dialect: Dialect): string {
  const { condition, modifiers, moment, aim } = ability;
  const { cost, chance, limit, oncePerTurn, required } = modifiers;
  if (moment === ALWAYS) return condition === undefined ? '' : `While ${condition.text},`;
  const notes = [
    cost > 0 ? `pay ${cost} ${dialect.resource}` : '',
    chance < 100 ? `${chance}% chance` : '',
    oncePerTurn && moment !== ACTIVATED ? `once per ${dialect.turnNoun}` : '',
    limit < LARGEST ? `${times(String(limit))} only` : '',
  ].filter((note) => note !== '');
  const when =
    required && aim.pick !== undefined
      ? 'To play this'
      : required
        ? 'To play this (it needs a target)'
        : sayTrigger(ability, dialect);
  return `${when}${condition === undefined ? '' : `, if ${condition.text}`}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}:`;
}

export function sayAbility({ lead, clause }: Pick<Ability, 'lead' | 'clause'>): string {
  return `${capitalise(`${lead} ${clause}`.trim())}.`;
}

/** A card's whole text. A spell does not say "When played", as that is all a spell is. */
export function sayCard(keywords: number, abilities: readonly Ability[], spell: boolean): string {
  const sentences: { lead: string; clause: string }[] = [];
  for (const [at, ability] of abilities.entries()) {
    const before = abilities[at - 1];
    const cast = spell && ability.moment === PLAYED && ability.hears === SELF;
    const lead = cast ? ability.lead.replace(/^When played(:|, | )/, '') : ability.lead;
    // Rows with their own chance, price or limit are decided apart, so they must read apart.
    const joins =
      before?.lead === ability.lead &&
      ability.moment !== ALWAYS &&
      ability.moment !== ACTIVATED &&
      !ability.lead.includes('(');
    const single =
      before !== undefined &&
      (before.aim.pick === undefined
        ? !['all', 'others', 'adjacent', 'same'].includes(before.aim.group)
        : before.aim.count.value === 1);
    const clause = ability.clause.replace(
      'the same target',
      single ? (joins ? 'it' : 'the same target') : 'each of them',
    );
    if (joins) sentences[sentences.length - 1].clause += `, then ${clause}`;
    else sentences.push({ lead, clause });
  }
  const named = keywordWords(keywords).map(capitalise).join(', ');
  return [...(named === '' ? [] : [`${named}.`]), ...sentences.map(sayAbility)].join(' ');
}
