/** Scores any card, part by part. */

import { KEYWORD_LIST } from '../../../abilities/keywords.ts';
import { capitalise } from '../../../core/words.ts';
import type { CardKind } from '../card.ts';
import type { Variables } from './formula.ts';
import type { ScoreRule, ScoreRules } from './groups.ts';
import { type Price, type PriceTerms, priceOf, type ScorePart } from './price.ts';
import type { RatedAbility } from './rating.ts';

export interface Scorable {
  readonly kind: CardKind;
  readonly attack: number;
  readonly defense: number;
  /** Such as `charge` and `resist 2`. */
  readonly keywords: readonly string[];
  readonly abilities: readonly RatedAbility[];
}

/** `resist 2` as its word and its number. */
export function splitKeyword(keyword: string): readonly [word: string, amount: number | undefined] {
  const [, word, digits] = /^(.*?)(?: (\d+))?$/s.exec(keyword) as RegExpExecArray;
  return [word, digits === undefined ? undefined : Number(digits)];
}

const isShip = (kind: CardKind): boolean => kind === 'ship' || kind === 'flagship';

function partOf(label: string, { formula, constants }: ScoreRule, given: Partial<Variables>): ScorePart {
  const [a = 0, b = 0, c = 0] = constants;
  const variables = { x: 0, y: 0, worth: 0, cost: 0, price: 0, ...given, a, b, c };
  return { label, working: formula.working(variables), points: formula.value(variables) };
}

export class Scorer {
  /** `twinOf` gives the module that an ability is the same as, so that both score alike. */
  constructor(
    readonly terms: PriceTerms,
    private readonly rules: ScoreRules,
    private readonly twinOf: (ability: RatedAbility) => RatedAbility | undefined,
  ) {}

  /** Without a `cost`, at its ideal one. */
  price(card: Scorable, cost?: number): Price {
    if (cost !== undefined || card.kind !== 'action') return priceOf(this.terms, this.#parts(card, cost ?? 0), cost);
    // An action's score depends on its cost, so its ideal cost is the least that pays for the score it then has.
    const most = this.price(card, 0).idealCost;
    let [low, high] = [0, most];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.price(card, middle).idealCost <= middle) high = middle;
      else low = middle + 1;
    }
    return this.price(card, low);
  }

  #rule(part: string): ScoreRule {
    return this.rules.get(part) as ScoreRule;
  }

  #parts({ kind, attack, defense, keywords, abilities }: Scorable, cost: number): ScorePart[] {
    const stats = isShip(kind) ? Object.entries({ attack, defense }) : [];
    return [
      ...stats.map(([stat, x]) => partOf(`${capitalise(stat)} ${x}`, this.#rule(stat), { x })),
      ...keywords.map((keyword) => this.#keyword(keyword, attack)),
      ...abilities.map((ability) => this.#ability(ability, kind, cost)),
    ];
  }

  #keyword(keyword: string, attack: number): ScorePart {
    const [word, amount] = splitKeyword(keyword);
    const label = capitalise(keyword);
    if (word === 'assemble') return { label, working: 'free', points: 0 };
    const worth = amount ?? KEYWORD_LIST.find((known) => known.word === word)?.worth(attack) ?? 0;
    return partOf(label, this.rules.get(word) ?? this.#rule('other'), { x: amount ?? 1, y: attack, worth });
  }

  #ability(ability: RatedAbility, kind: CardKind, cardCost: number): ScorePart {
    const { text, worth, cost, effect } = ability;
    // A module is priced for a ship. On a structure it would act for longer, and on an action it is the whole card.
    const { id, x, y } = (isShip(kind) && !this.rules.has(ability.id) && this.twinOf(ability)) || ability;
    const rule = this.rules.get(id) ?? this.rules.get(effect) ?? this.#rule('other');
    return partOf(text, rule, { x, y, worth, cost, price: kind === 'action' ? cardCost : 0 });
  }
}
