/** Reads fights as people write them. */
import * as z from 'zod/mini';
import type { Catalogue } from '../../abilities/ability.ts';
import { keywordWords } from '../../abilities/keywords.ts';
import { DOUBLED, LARGEST, SPELL } from '../../abilities/play/unit.ts';
import type { Card } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { counted, fold, quote, unknown } from '../../core/words.ts';
import type { Army, Fighter } from '../../rulesets/pantheon/combat/fights.ts';

const MOST_FIGHTS = 10_000;
const MOST_RELICS = 100;
const MOST_FAULTS_SHOWN = 20;

const BODY = {
  attack: z.optional(z.int().check(z.gte(0), z.lte(LARGEST))),
  health: z.optional(z.int().check(z.gte(1), z.lte(LARGEST))),
  keywords: z.optional(z.array(z.string())),
};
const UNIT = z.strictObject({
  card: z.optional(z.string()),
  ...BODY,
  merged: z.optional(z.boolean()),
  base: z.optional(z.strictObject(BODY)),
});
const FIGHT = z.object({
  name: z.optional(z.union([z.string(), z.number()])),
  a: z.array(z.unknown()),
  b: z.array(z.unknown()),
});

/** A card's id, or stats; with both, the stats replace the card's. `base` is what `reborn` brings back. */
export type WrittenUnit = string | z.input<typeof UNIT>;

export interface WrittenFight {
  readonly name?: string;
  /** Each side's units from the left. A relic's id may be among them. */
  readonly a: readonly WrittenUnit[];
  readonly b: readonly WrittenUnit[];
}

export interface Fight {
  readonly name: string;
  readonly armies: readonly [Army, Army];
}

const ADVICE: Record<string, string> = {
  card: "a card's id, in quotes",
  attack: 'a whole number of 0 or more, without quotes',
  health: 'a whole number of 1 or more, without quotes',
  keywords: 'a list, such as ["taunt", "shield"]',
  merged: 'true or false',
  base: 'the printed stats, such as {"attack": 2, "health": 1}',
};

function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys')
    return unknown('field', issue.keys[0], Object.keys(issue.path.length > 0 ? BODY : ADVICE));
  const field = issue.path.findLast((step) => typeof step === 'string');
  if (field === undefined) return `write a card's id, or stats such as {"attack": 2, "health": 3}.`;
  return `${quote(field)} must be ${ADVICE[field]}.`;
}

/** Folds the names of fields, and takes `defense` for `health`, as sheets do. */
function tidy(written: unknown): unknown {
  if (typeof written !== 'object' || written === null || Array.isArray(written)) return written;
  const fields = Object.entries(written).map(([name, value]) => [
    fold(name).replace(/^defen[sc]e$/, 'health'),
    tidy(value),
  ]);
  if (new Set(fields.map(([name]) => name)).size < fields.length)
    throw new InputError('a field is given twice. Keep one.');
  return Object.fromEntries(fields);
}

class FightReader {
  readonly faults: string[] = [];
  readonly #byId: ReadonlyMap<string, CardIndex>;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly cards: readonly Card[],
  ) {
    const named = (key: 'name' | 'id'): [string, CardIndex][] => cards.map((card, at) => [fold(card[key]), at]);
    this.#byId = new Map([...named('name').reverse(), ...named('id')]);
  }

  #attempt<Result>(place: string, read: () => Result): Result[] {
    if (this.faults.length >= MOST_FAULTS_SHOWN) return [];
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults.push(`${place}: ${error.message}`);
      return [];
    }
  }

  #keywords(typed: readonly string[]): string[] {
    const { keywords } = this.catalogue.dialect;
    const stranger = typed.find((word) => !keywords.includes(fold(word)));
    if (stranger !== undefined) throw new InputError(unknown('keyword', stranger, keywords));
    return typed.map(fold);
  }

  /** A relic is given as its card. */
  #unit(written: unknown): Fighter | CardIndex {
    const { data, error } = UNIT.safeParse(typeof written === 'string' ? { card: written } : tidy(written));
    if (data === undefined) throw new InputError(explain(error.issues[0]));
    const { attack, health, base, merged = false } = data;
    const keywords = data.keywords && this.#keywords(data.keywords);
    if (data.card === undefined) {
      if (attack === undefined || health === undefined)
        throw new InputError('give "attack" and "health", or a "card".');
      if (merged) throw new InputError('"merged" needs a "card".');
      const body = { attack, health, keywords: keywords ?? [] };
      const printed = { ...body, ...base, keywords: this.#keywords(base?.keywords ?? body.keywords) };
      return { ...body, card: printed, flags: 0 };
    }
    const card = this.#byId.get(fold(data.card));
    if (card === undefined)
      throw new InputError(
        unknown(
          'card',
          data.card,
          this.cards.map(({ id }) => id),
        ),
      );
    if (base !== undefined) throw new InputError('a card has its own printed stats. Remove "base".');
    if (this.cards[card].look?.kind === 'relic') {
      if (Object.keys(data).length > 1) throw new InputError(`${quote(data.card)} is a relic. Give its id alone.`);
      return card;
    }
    const printed = this.catalogue.printed[card];
    if (printed.flags & SPELL) throw new InputError(`${quote(data.card)} is a spell, which does not fight.`);
    const times = merged ? 2 : 1;
    return {
      card,
      attack: attack ?? Math.min(LARGEST, times * printed.attack),
      health: health ?? Math.min(LARGEST, times * printed.defense),
      keywords: keywords ?? keywordWords(printed.keywords),
      flags: merged ? DOUBLED : 0,
    };
  }

  #army(place: string, written: readonly unknown[]): Army {
    const { boardLimit } = this.catalogue.dialect;
    const read = written
      .slice(0, boardLimit + MOST_RELICS + 1)
      .flatMap((unit, at) => this.#attempt(`${place}, unit ${at + 1}`, () => this.#unit(unit)));
    const units = read.filter((unit) => typeof unit !== 'number');
    const relics = read.filter((unit) => typeof unit === 'number');
    if (units.length > boardLimit) this.faults.push(`${place}: a side holds at most ${counted(boardLimit, 'unit')}.`);
    if (relics.length > MOST_RELICS) this.faults.push(`${place}: a side holds at most ${MOST_RELICS} relics.`);
    return { units, relics };
  }

  fight(written: unknown, number: number): Fight[] {
    return this.#attempt(`Fight ${number}`, (): Fight => {
      const { data } = FIGHT.safeParse(tidy(written));
      if (data === undefined)
        throw new InputError('give the lists "a" and "b", as in {"name": "Opener", "a": [], "b": []}.');
      const name = String(data.name ?? `Fight ${number}`);
      const place = data.name === undefined ? name : `Fight ${number} (${quote(name)})`;
      return { name, armies: [this.#army(`${place}, side a`, data.a), this.#army(`${place}, side b`, data.b)] };
    });
  }
}

/** Takes a list of fights, or one. Throws an `InputError` that lists the faults. */
export function readFights(written: unknown, catalogue: Catalogue, cards: readonly Card[]): Fight[] {
  const listed = Array.isArray(written) ? written : [written];
  if (listed.length > MOST_FIGHTS)
    throw new InputError(`There are too many fights. The most is ${counted(MOST_FIGHTS, 'fight')}.`);
  const reader = new FightReader(catalogue, cards);
  const fights = listed.flatMap((fight, at) => reader.fight(fight, at + 1));
  if (reader.faults.length > 0) throw new InputError(reader.faults.join('\n'));
  return fights;
}
