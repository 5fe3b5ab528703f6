/** Boards written down by hand, made ready for the arena. */
import type { Catalogue } from '../../../abilities/ability.ts';
import { keywordBits } from '../../../abilities/keywords.ts';
import { blankUnit, NO_ID, NOBODY, overwriteUnit, TOKEN, type Unit } from '../../../abilities/play/unit.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import type { Forces } from '../view.ts';
import { Arena } from './arena.ts';

export interface Body {
  readonly attack: number;
  readonly health: number;
  readonly keywords: readonly string[];
}

export interface Fighter extends Body {
  /** One of the game's cards, or the printed stats of a card that has no abilities. */
  readonly card: CardIndex | Body;
  /** Added to its card's. */
  readonly flags: number;
}

export interface Army {
  readonly units: readonly Fighter[];
  readonly relics: readonly CardIndex[];
}

function embody(from: Unit, { attack, health, keywords }: Body, flags: number): Unit {
  const unit = overwriteUnit(blankUnit(NO_ID), from);
  unit.flags |= flags;
  unit.attack = attack;
  unit.defense = health;
  unit.keywords = keywordBits(keywords);
  return unit;
}

/** An arena in which these two armies are mustered. */
export function stageFight(catalogue: Catalogue, ours: Army, theirs: Army): Arena {
  const cards = [...catalogue.cards];
  const printed = [...catalogue.printed];
  function print(body: Body): CardIndex {
    const unit = embody(NOBODY, body, TOKEN);
    unit.card = cards.push(catalogue.blank) - 1;
    printed.push(unit);
    return unit.card;
  }
  const [first, second] = [ours, theirs].map(
    ({ units, relics }): Forces => ({
      board: units.map((unit) =>
        embody(printed[typeof unit.card === 'number' ? unit.card : print(unit.card)], unit, unit.flags),
      ),
      aside: relics.map((card) => printed[card]),
    }),
  );
  return new Arena({ ...catalogue, cards, printed }).muster(first, second);
}
