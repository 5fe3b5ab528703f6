import type { Binding } from '../../../abilities/ability.ts';
import { moveLastTo } from '../../../abilities/play/movement.ts';
import { mayRun } from '../../../abilities/play/resolver.ts';
import { Scope } from '../../../abilities/play/scope.ts';
import { removeAt, type Side } from '../../../abilities/play/table.ts';
import { BOARD, NOBODY, SPELL, type Unit } from '../../../abilities/play/unit.ts';
import {
  AHEAD,
  BEHIND,
  BOUGHT,
  ENEMIES,
  FRIENDS,
  MERGED,
  MOMENTS,
  PLAYED,
  SELF,
  SOLD,
  SUMMONED,
} from '../../../abilities/triggers.ts';
import { appraise } from '../../../abilities/worth/appraise.ts';
import { bodyWorth } from '../../../abilities/worth/worth.ts';
import { copyRng, makeRng } from '../../../core/rng.ts';
import { Arena } from '../combat/arena.ts';
import type { Content } from '../content.ts';
import { isMerged } from '../play/merging.ts';
import type { PantheonState } from '../state.ts';
import type { Forces } from '../view.ts';
import { fightRate, SHOP_RATES, summonsOthers } from './rates.ts';

/** The bots' own luck, the same at every look, so that they choose alike in equal positions. */
export const FIXED_LUCK = makeRng('judge');
/** What a gain on each turn to come is worth beside the same gain once: so much a turn, for at most so many. */
const FUTURE = { share: 0.3, turns: 8 };
/** Places that the dead will free for what they summon. */
const SPARE_PLACES = 2;
const ONCE = (1 << PLAYED) | (1 << SUMMONED) | (1 << BOUGHT) | (1 << SOLD) | (1 << MERGED);
const ON_ARRIVAL = (1 << PLAYED) | (1 << SUMMONED) | (1 << BOUGHT);

/** Says what cards are worth to one army, by trying their abilities on a copy of it that faces an enemy. */
export class Judge {
  readonly arena: Arena;
  readonly scope: Scope;
  /** By binding: a list of only it. */
  readonly #alone: readonly (readonly Binding[])[];
  /** By card. */
  readonly #summons: readonly number[];
  #future = 1;

  constructor(private readonly content: Content) {
    const { catalogue } = content;
    const dialect = { ...catalogue.dialect, boardLimit: catalogue.dialect.boardLimit + SPARE_PLACES };
    this.arena = new Arena(catalogue);
    this.scope = new Scope({ ...catalogue, dialect }, this.arena.table);
    this.#alone = catalogue.bindings.map((binding) => [binding]);
    this.#summons = catalogue.cards.map(({ bindings }) => bindings.filter(summonsOthers).length);
  }

  /** Copies the run, and gives the player's side of the copy. The other methods take units of that copy. */
  look({ table, path }: PantheonState, enemy: Forces): Side {
    this.arena.muster(table.sides[0], enemy, table);
    this.scope.open(this.arena.table);
    copyRng(FIXED_LUCK, this.arena.table.rng);
    this.#future = 1 + FUTURE.share * Math.min(FUTURE.turns, this.content.terms.fights - path.length);
    return this.arena.table.sides[0];
  }

  #foeOf(cause: Unit): Unit {
    const { board } = this.scope.table.sides[1 - cause.owner];
    return board[board.length >> 1] ?? NOBODY;
  }

  /** The worth, over the rest of the run, of an ability that acts again and again. */
  #recurring(binding: Binding, unit: Unit): number {
    const { scope } = this;
    const { moment, hears, modifiers } = binding.ability;
    const [ours, theirs] = scope.table.sides;
    let example = hears & SELF ? unit : NOBODY;
    let inFight =
      hears & SELF ? (MOMENTS[moment].hasSubject ? fightRate(moment, unit, 0) : +(SHOP_RATES[moment] === 0)) : 0;
    let inShop = hears & SELF ? SHOP_RATES[moment] : 0;
    const place = hears === SELF ? -1 : ours.board.indexOf(unit);
    for (let seat = 0; seat < 2 && hears !== SELF; seat++) {
      const { board } = seat === 0 ? ours : theirs;
      for (let at = 0; at < board.length; at++) {
        const other = board[at];
        const relation = seat === 1 ? ENEMIES : FRIENDS | (at === place - 1 ? AHEAD : at === place + 1 ? BEHIND : 0);
        if (other === unit || (hears & relation) === 0) continue;
        scope.enter(binding, unit, other, this.#foeOf(other), 2);
        if (!mayRun(scope, binding)) continue;
        example = other;
        inFight += fightRate(moment, other, this.#summons[other.card]);
        if (seat === 0 && (hears & SELF) === 0) inShop += SHOP_RATES[moment] / Math.max(1, board.length - 1);
      }
    }
    if (example === NOBODY) return 0;
    if (modifiers.oncePerTurn) inShop = Math.min(1, inShop);
    const times =
      Math.min(modifiers.limit, inShop * this.#future) +
      Math.min(modifiers.limit, inFight) * (modifiers.permanent ? this.#future : 1);
    return times * appraise(scope, this.#alone[binding.index], 1 << moment, unit, example, this.#foeOf(example));
  }

  /** What a card's abilities are worth while it stays where it is: in the army, or among the relics. */
  abilities(unit: Unit): number {
    let worth = 0;
    for (const binding of this.scope.cards[unit.card].bindings) {
      const { moment, hears } = binding.ability;
      if (hears !== SELF || ((ONCE >> moment) & 1) === 0) worth += this.#recurring(binding, unit);
    }
    return isMerged(unit) ? 2 * worth : worth;
  }

  /** What it does for the army as it comes, and, with `SOLD` among the moments, as it goes. */
  once(unit: Unit, moments: number = ON_ARRIVAL): number {
    if ((unit.moments & moments) === 0) return 0;
    const worth = appraise(
      this.scope,
      this.scope.cards[unit.card].bindings,
      unit.moments & moments,
      unit,
      unit,
      NOBODY,
    );
    return isMerged(unit) ? 2 * worth : worth;
  }

  body({ attack, defense, keywords }: Unit): number {
    return bodyWorth(attack, defense, keywords);
  }

  /** Stands a card from elsewhere in the army, until `withdraw`. A spell takes no place. */
  suppose(unit: Unit, place: number): void {
    if (unit.flags & SPELL) return;
    const { table } = this.scope;
    unit.zone = BOARD;
    unit.serial = ++table.serials;
    table.sides[0].board.push(unit);
    moveLastTo(table.sides[0].board, place);
  }

  withdraw(unit: Unit, zone: number): void {
    if (unit.flags & SPELL) return;
    const { board } = this.scope.table.sides[0];
    removeAt(board, board.indexOf(unit));
    unit.zone = zone;
    unit.serial = 0;
  }
}
