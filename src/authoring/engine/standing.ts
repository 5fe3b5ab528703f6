import { keywordWords } from '../../abilities/keywords.ts';
import { amountsFor } from '../../abilities/play/amounts.ts';
import { mayRun } from '../../abilities/play/resolver.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { cardIn, opponentOf, playerOf, type Side, type Table } from '../../abilities/play/table.ts';
import { DISCARD, defenseLeft, GONE, HAND, NOBODY, type Unit } from '../../abilities/play/unit.ts';
import { PLAYED, SELF, TURN_END, TURN_START } from '../../abilities/triggers.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Move, Seat } from '../../core/ruleset.ts';
import { capitalise, unknown } from '../../core/words.ts';
import { choices, END_TURN, firstOf, kindOf, PLAY } from '../../rulesets/skirmish/moves.ts';
import { findMoves } from '../../rulesets/skirmish/play/options.ts';
import { MoveRater } from '../../rulesets/skirmish/rating.ts';
import type { TableTerms } from '../../rulesets/skirmish/terms.ts';
import { aimsAt, boosted, counterOf } from './effects.ts';
import { placeOfCounter, type Vocabulary } from './vocabulary.ts';

/** What the players of one game share. Looking has a scope of its own, so that a view in mid-move disturbs nothing. */
export interface Workings {
  readonly scope: Scope;
  readonly onlooker: Scope;
  readonly vocabulary: Vocabulary;
  readonly terms: TableTerms;
  /** The place of the counter that adds to hits, or -1. */
  readonly bonus: number;
}

/** A card on a board, as it stands. `defense` is what is left. */
export interface Monster {
  readonly card: CardIndex;
  readonly attack: number;
  readonly defense: number;
  readonly keywords: readonly string[];
}

export const monsterOf = (unit: Unit): Monster => ({
  card: unit.card,
  attack: unit.attack,
  defense: defenseLeft(unit),
  keywords: keywordWords(unit.keywords),
});

/** In one turn, so that cards which bring each other back for nothing cannot be played for ever. A player's `strikes` counts them. */
const MOST_ACTIONS = 100;

const TIMES = { played: PLAYED, 'turn start': TURN_START, 'turn end': TURN_END };

const alike = (one: Unit, other: Unit): boolean =>
  one.card === other.card &&
  one.owner === other.owner &&
  one.zone === other.zone &&
  one.cost === other.cost &&
  one.attack === other.attack &&
  one.defense === other.defense &&
  one.keywords === other.keywords;

/** Whether the card at that place has an earlier twin, so that there is no need to offer it. */
const isRepeat = (list: readonly Unit[], place: number): boolean => {
  for (let at = 0; at < place; at++) if (alike(list[at], list[place])) return true;
  return false;
};

/** How one side of a table stands. Nothing here changes the match. */
export class Standing {
  protected readonly side: Side;

  constructor(
    protected readonly workings: Workings,
    protected readonly table: Table,
    readonly seat: Seat,
  ) {
    this.side = table.sides[seat];
  }

  get health(): number {
    return Math.max(0, defenseLeft(this.side.player));
  }

  get hand(): CardIndex[] {
    return this.side.hand.map(cardIn);
  }

  get deckSize(): number {
    return this.side.deck.length;
  }

  get board(): Monster[] {
    return this.side.board.map(monsterOf);
  }

  get fixtures(): CardIndex[] {
    return this.side.aside.map(cardIn);
  }

  /** Whether a card waits for this player to pick something. Its options are then the only `actions`, and nothing else may be done. */
  get choosing(): boolean {
    return this.table.choice?.seat === this.seat;
  }

  get(counter: string): number {
    return counterOf(this.side.player, placeOfCounter(this.workings.vocabulary, counter));
  }

  /** The plays, attacks and activations open to this player, as moves for `act`. All are above 0. Of cards alike, only the first is offered. */
  actions(): Move[] {
    const { table, side, workings } = this;
    const { active, choice } = table;
    if (choice !== undefined) return this.choosing ? this.#answers(choice.options) : [];
    if (side.player.strikes >= MOST_ACTIONS) return [];
    table.active = this.seat;
    const found = findMoves(workings.onlooker.open(table), workings.terms, 1);
    table.active = active;
    const moves: Move[] = [];
    for (const move of found)
      if (move !== END_TURN && !(kindOf(move) === PLAY && isRepeat(side.hand, firstOf(move)))) moves.push(move);
    return moves;
  }

  #answers(options: readonly Unit[]): Move[] {
    const inPile = ({ zone, owner }: Unit): boolean => zone === DISCARD || (zone === HAND && owner === this.seat);
    return choices(options.length).filter((_, at) => !(isRepeat(options, at) && inPile(options[at])));
  }

  /** What one of the `actions` is likely to gain, by the worth of its effects and before its cost. It uses no secret. */
  worth(action: Move): number {
    const { table, seat, workings } = this;
    const { active } = table;
    table.active = seat;
    const worth = new MoveRater(workings.onlooker.open(table), workings.terms, seat).rate(action, true);
    table.active = active;
    return worth;
  }

  /** The energy that it would take to play the card at that place in the hand. */
  costAt(place: number): number {
    return this.side.hand[place].cost;
  }

  /** The damage that playing this card would deal the rival as things stand, before any shield. */
  threat(card: CardIndex): number {
    return this.#total(card, 'damage', PLAYED, this.workings.bonus);
  }

  /** How much of a counter this card would give this player as things stand, when played or at that time. */
  yields(card: CardIndex, counter: string, when: keyof typeof TIMES = 'played'): number {
    placeOfCounter(this.workings.vocabulary, counter);
    if (TIMES[when] === undefined) throw new InputError(capitalise(unknown('time', String(when), Object.keys(TIMES))));
    return this.#total(card, counter, TIMES[when], -1);
  }

  #total(card: CardIndex, effect: string, moment: number, bonus: number): number {
    const { table, seat } = this;
    const scope = this.workings.onlooker.open(table);
    const own = effect !== 'damage';
    const target = playerOf(table, own ? seat : opponentOf(table, seat));
    const { made } = table;
    let total = 0;
    for (const binding of scope.cards[card].bindings) {
      const { ability } = binding;
      if (ability.effectWord !== effect || ability.moment !== moment || (ability.hears & SELF) === 0) continue;
      if (!aimsAt(ability.aim, own, 'some')) continue;
      const origin = scope.make(card, seat, GONE);
      scope.enter(binding, origin, origin, NOBODY, 0);
      const amount = mayRun(scope, binding) ? (amountsFor(scope, ability, target)?.[0] ?? 0) : 0;
      total += boosted(this.side.player, bonus, amount) * (ability.modifiers.repeat?.read(scope) ?? 1);
    }
    table.made = made;
    return total;
  }
}
