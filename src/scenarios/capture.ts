/** Finds the shortest written position that sets up a given one. */

import type { Seat } from '../core/ruleset.ts';
import type { StagedCard, StagedPosition, StandingPosition } from '../core/staging.ts';
import { bare } from '../core/staging.ts';

/** How a written position stands once it is set up; undefined if the rules refuse it. */
export type TryOut = (position: StagedPosition) => StandingPosition | undefined;

/** The rest of a longer deck is left out, so that its line stays within a scenario's limit. */
const MOST_IN_A_PILE = 100;

/** The one amount that is the sum of others. */
export const TOTAL = 'energy';

export function withPile(
  position: StagedPosition,
  seat: Seat,
  pile: string,
  cards: readonly StagedCard[],
): StagedPosition {
  const side = position.sides[seat];
  return { ...position, sides: position.sides.with(seat, { ...side, piles: { ...side.piles, [pile]: cards } }) };
}

export function withAmount(position: StagedPosition, seat: Seat, name: string, value: number): StagedPosition {
  const side = position.sides[seat];
  return { ...position, sides: position.sides.with(seat, { ...side, amounts: { ...side.amounts, [name]: value } }) };
}

/** A written number is short of the standing one by whatever passives add, so a second go takes that off. */
function nearer(given: StagedCard, got: StagedCard, wanted: StagedCard): StagedCard {
  const numbers = { ...given.numbers };
  const wrong = Object.keys(wanted.numbers).filter((name) => got.numbers[name] !== wanted.numbers[name]);
  // Damage that is written alone comes off the printed defense.
  if (wrong.includes('damage')) numbers.defense ??= got.numbers.defense;
  for (const name of wrong)
    numbers[name] = Math.max(0, (given.numbers[name] ?? got.numbers[name]) + wanted.numbers[name] - got.numbers[name]);
  const marks = Object.entries(wanted.marks).filter(([mark, holds]) => got.marks[mark] !== holds);
  if (wrong.length + marks.length === 0) return given;
  return { ...given, numbers, marks: { ...given.marks, ...Object.fromEntries(marks) } };
}

const GOES = 3;

/** Adds one fact of `wanted` after another to `blank`, keeping each that makes a difference and that the rules allow. */
export function capture(wanted: StandingPosition, blank: StagedPosition, tryOut: TryOut): StagedPosition {
  let position = blank;
  let got = tryOut(blank) as StandingPosition;
  function take(next: StagedPosition): boolean {
    const standing = tryOut(next);
    if (standing !== undefined) [position, got] = [next, standing];
    return standing !== undefined;
  }

  take({ ...position, turn: wanted.turn, circumstances: wanted.circumstances });
  if (got.active !== wanted.active) take({ ...position, turn: undefined, active: wanted.active });
  for (const [seat, { piles }] of wanted.sides.entries()) {
    for (const [pile, all] of Object.entries(piles)) {
      const cards = all.slice(0, MOST_IN_A_PILE);
      const plain = cards.map(({ card }) => bare(card));
      // A card that has no defense as printed can stand only with its numbers.
      if (cards.length > 0 && !take(withPile(position, seat, pile, plain))) take(withPile(position, seat, pile, cards));
    }
  }
  for (const [seat, { amounts }] of wanted.sides.entries()) {
    for (const [name, value] of Object.entries(amounts))
      if (name !== TOTAL && got.sides[seat].amounts[name] !== value)
        take(withAmount(position, seat, name, Math.max(0, value)));
  }
  for (let go = 0; go < GOES; go++) {
    for (const [seat, { piles }] of position.sides.entries()) {
      for (const [pile, cards] of Object.entries(piles)) {
        const [standing, goals] = [got.sides[seat].piles[pile], wanted.sides[seat].piles[pile]];
        const next = cards.map((card, at) =>
          standing[at]?.card === card.card ? nearer(card, standing[at], goals[at]) : card,
        );
        if (next.some((card, at) => card !== cards[at])) take(withPile(position, seat, pile, next));
      }
    }
  }
  return position;
}
