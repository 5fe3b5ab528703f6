import type { Unit } from '../../../abilities/play/unit.ts';
import { appraiseCards } from '../../../abilities/worth/score.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { FantasyFacts } from '../content.ts';
import type { DuelTerms } from '../duel/state.ts';
import type { Stage } from './stage.ts';

/** What is known of an environment before any match. */
interface Outlook {
  /** By stat: its mean over the mode's cards. */
  readonly means: readonly number[];
  /** By card: what its abilities usually bring there. */
  readonly abilities: readonly number[];
}

/** Rates a card as it stands, for the hard bot of a mode with a stage. */
export class Rating {
  /** The stat to name with the card that was rated last. */
  bestStat = 0;
  readonly #outlooks: (Outlook | undefined)[];

  constructor(
    private readonly stage: Stage,
    private readonly facts: FantasyFacts,
    private readonly terms: DuelTerms,
  ) {
    this.#outlooks = facts.environments.map(() => undefined);
  }

  #survey(environment: number): Outlook {
    const { stage } = this;
    const { pool } = this.terms;
    const total = (stat: number): number =>
      pool.reduce((sum, card) => sum + stage.value(stage.catalogue.printed[card], stat, environment), 0);
    return {
      means: this.facts.stats.map((_, stat) => total(stat) / pool.length),
      abilities: appraiseCards(stage.catalogue, [environment]).map((worth) => worth.arrivalWorth + worth.standingWorth),
    };
  }

  /**
   * Where each card brings only its own stat, this is its highest value. Where both stats count, it is how far the
   * card is above the usual in its best stat and in an unknown one, with what its abilities bring to each.
   */
  of(unit: Unit, environment: number): number {
    this.#outlooks[environment] ??= this.#survey(environment);
    const { means, abilities } = this.#outlooks[environment];
    const { crossed } = this.terms;
    let best = -Infinity;
    let total = 0;
    for (let stat = 0; stat < means.length; stat++) {
      const edge = this.stage.value(unit, stat, environment) - (crossed ? means[stat] : 0);
      total += edge;
      if (edge > best) {
        best = edge;
        this.bestStat = stat;
      }
    }
    return crossed ? best + total / means.length + 2 * abilities[unit.card] : best;
  }

  printed(card: CardIndex, environment: number): number {
    return this.of(this.stage.catalogue.printed[card], environment);
  }
}
